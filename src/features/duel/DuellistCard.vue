<script setup lang="ts">
import { Eye, Flag } from '@lucide/vue'
import { computed } from 'vue'
import type { Move, View } from '@backend/rules/duel/duelResolver'
import type { Side } from '@backend/rules/encounter/combatant'
import { say, t } from '@/app'
import { ExplainedValue } from '@/app/parts'
import { UiBadge, UiButton, UiFacts } from '@/ui'
import { FigureCard } from '../encounters'

const props = defineProps<{
  side: Side
  view: View
  locked: boolean
  send: (move: Move) => Promise<void>
}>()

const own = computed(() => props.view.duellists[props.side])
const foe = computed(() => props.view.duellists[props.side === 'a' ? 'b' : 'a'])
const wins = computed(() => props.view.ending?.winner === props.side)

const rolled = computed(() => {
  const { assessment, focus, strike, edge, dealt } = own.value
  const first = props.view.first?.side === props.side ? props.view.first : undefined
  const blow =
    dealt === null
      ? t(`duel.screen.${strike?.hit ? 'hit' : 'miss'}`)
      : t('encounters.wounds', { count: dealt })
  return [
    { phase: 'assessment', total: assessment, notes: [edge && t('duel.screen.edge')] },
    {
      phase: 'focus',
      total: focus,
      notes: [
        first && t('duel.screen.first'),
        !!first?.freeRaises && t('duel.screen.freeRaises', { count: first.freeRaises }),
      ],
    },
    { phase: 'strike', total: strike?.total ?? null, notes: [strike && blow] },
  ]
})
</script>

<template>
  <FigureCard :figure="own" :detail="say(own.weapon)" :selected="wins">
    <template #badges>
      <UiBadge v-if="wins" tone="accent" solid>{{ t('duel.screen.wins') }}</UiBadge>
      <UiButton
        v-if="view.mayConcede && !locked"
        small
        :icon="Flag"
        @click="send({ type: 'concede', side })"
      >
        {{ t('duel.screen.concede') }}
      </UiButton>
    </template>
    <div class="row">
      <span v-for="key in ['armorTn', 'reduction'] as const" :key>
        <span class="muted">{{ t(`duel.screen.${key}`) }}</span>
        <ExplainedValue
          :value="own[key].total"
          :terms="own[key].terms"
          :title="t(`duel.screen.${key}`)"
        >
          <strong class="num defence">{{ own[key].total }}</strong>
        </ExplainedValue>
      </span>
    </div>
    <div class="grid-3 tight">
      <div
        v-for="{ phase, total, notes } in rolled"
        :key="phase"
        class="well phase"
        :class="{ now: phase === view.phase && !view.ending }"
      >
        <p class="small muted">{{ t(`duel.roll.${phase}`) }}</p>
        <p class="figure" :class="{ muted: total === null }">{{ total ?? '·' }}</p>
        <p v-for="(note, index) in notes.filter(Boolean)" :key="index" class="small accent">
          {{ note }}
        </p>
      </div>
    </div>
    <div v-if="own.learned.length > 0" class="stack tight">
      <h3 class="eyebrow">{{ t('duel.screen.knows', { name: foe.name }) }}</h3>
      <UiFacts
        :facts="own.learned.map(({ label, value }) => ({ label: say(label), value: say(value) }))"
      />
    </div>
    <div v-if="own.learnable.length > 0 && !locked" class="stack tight">
      <h3 class="eyebrow">{{ t('duel.screen.mayLearn', { count: own.factsLeft }) }}</h3>
      <div class="row tight">
        <UiButton
          v-for="{ fact, label } in own.learnable"
          :key="fact"
          small
          :icon="Eye"
          @click="send({ type: 'learn', side, fact })"
        >
          {{ say(label) }}
        </UiButton>
      </div>
    </div>
  </FigureCard>
</template>

<style scoped>
.defence {
  margin-inline: 5px;
}

.phase {
  min-height: 92px;
  padding: 8px 2px;
  border: 1px solid transparent;
  text-align: center;
}

.phase .figure {
  font-size: 32px;
}

.now {
  border-color: var(--accent);
}
</style>
