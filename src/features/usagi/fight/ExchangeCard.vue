<script setup lang="ts">
import { computed } from 'vue'
import type { Move, View } from '@backend/rules/usagi/usagiResolver'
import type { DefenceView } from '@backend/rules/usagi/view'
import { say, t } from '@/app'
import { ExplainedValue } from '@/app/parts'
import { UiButton, UiCard, UiShareBar, useFigures, type Tone } from '@/ui'

const props = defineProps<{
  exchange: NonNullable<View['exchange']>
  choosing: boolean
  send: (move: Move) => Promise<void>
}>()
const { percent } = useFigures()

const tied = computed(() => Object.values(props.exchange.best).every((face) => face !== null))
const fallen = computed(() => {
  const { attacker, defender, best } = props.exchange
  const face = best.attack ?? best.against
  if (face === null) return undefined
  const name = best.attack === null ? defender : attacker
  return tied.value ? t('usagi.fight.tied', { face }) : t('usagi.fight.best', { name, face })
})

function partsOf({ defence, odds }: DefenceView): { label: string; value: number; tone: Tone }[] {
  return [
    { label: t('usagi.fight.isHit'), value: odds.attacker, tone: 'accent' },
    { label: t('usagi.fight.ties'), value: odds.tie, tone: 'neutral' },
    {
      label: defence === 'counter' ? t('usagi.fight.hitsBack') : t('usagi.fight.isSafe'),
      value: odds.defender,
      tone: 'good',
    },
  ]
}
</script>

<template>
  <UiCard
    class="exchange"
    :aria-label="
      t('usagi.fight.exchange', { attacker: exchange.attacker, defender: exchange.defender })
    "
  >
    <h2 class="eyebrow">
      {{ t('usagi.fight.exchange', { attacker: exchange.attacker, defender: exchange.defender }) }}
    </h2>
    <div :class="exchange.defences.length > 1 && 'grid-3'">
      <div v-for="one in exchange.defences" :key="one.defence" class="stack tight">
        <div class="spread wrap">
          <UiButton
            v-if="choosing"
            small
            :variant="one.limits.length > 0 ? 'quiet' : 'plain'"
            @click="send({ type: 'defend', defence: one.defence })"
            >{{ t(`usagi.defence.${one.defence}`) }}</UiButton
          >
          <strong v-else>{{ t(`usagi.defence.${one.defence}`) }}</strong>
          <strong v-if="fallen" class="accent">{{ fallen }}</strong>
          <span class="small">
            <ExplainedValue
              :value="one.against.pool"
              :terms="one.against.terms"
              :title="exchange.defender"
            />
            <span class="muted"> / </span>
            <ExplainedValue
              :value="one.attack.pool"
              :terms="one.attack.terms"
              :title="exchange.attacker"
            />
          </span>
        </div>
        <p v-if="one.limits[0]" class="small muted">{{ say(one.limits[0]) }}</p>
        <template v-else-if="!tied">
          <UiShareBar
            hide-legend
            :label="t(`usagi.defence.${one.defence}`)"
            :parts="partsOf(one)"
          />
          <p class="chances small">
            <span v-for="{ label, value } in partsOf(one)" :key="label" class="chance"
              ><span class="muted">{{ label }}</span>
              <strong class="num">{{ percent(value) }}</strong></span
            >
          </p>
        </template>
      </div>
    </div>
  </UiCard>
</template>

<style scoped>
.exchange {
  flex: none;
  gap: 6px;
  padding-block: 10px;
}

.chances {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 4px;
}

.chance {
  display: grid;
}

.grid-3 {
  column-gap: 24px;
}
</style>
