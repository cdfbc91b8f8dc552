<script setup lang="ts">
import { computed } from 'vue'
import type { AttackView } from '@backend/rules/effort/attackView'
import type { Move } from '@backend/rules/effort/moves'
import type { Plan } from '@backend/rules/effort/state'
import { say, t } from '@/app'
import { ExplainedValue } from '@/app/parts'
import { UiButton, UiInput, useFigures } from '@/ui'

const props = defineProps<{
  who: string
  attack: AttackView
  send: (move: Move) => Promise<void>
}>()
const { percent } = useFigures()

const title = computed(() => t('effort.screen.against', { target: props.attack.targetName }))
const allowed = computed(() => props.attack.byRaises.filter(({ limits }) => limits.length === 0))
const isCalled = (raises: number): boolean => {
  const { damageRaises, armorRaises, aimRaises } = props.attack.plan
  return raises === damageRaises && armorRaises + aimRaises === 0
}

function call(plan: Partial<Plan>): Promise<void> {
  return props.send({ type: 'plan', who: props.who, target: props.attack.target, plan })
}
</script>

<template>
  <div class="stack tight" role="group" :aria-label="title">
    <h3 class="eyebrow">{{ title }}</h3>
    <p v-if="attack.automatic" class="small accent">{{ t('effort.screen.automatic') }}</p>
    <p v-else-if="attack.whyNot" class="small accent">{{ say(attack.whyNot) }}</p>
    <div v-else-if="!attack.made" class="row tight">
      <p class="small muted caption">{{ t('effort.option.damageRaises') }}</p>
      <UiButton
        v-for="{ raises, hit, chance } in allowed"
        :key="raises"
        small
        :variant="isCalled(raises) ? 'danger' : 'plain'"
        :aria-pressed="isCalled(raises)"
        :title="
          t('effort.screen.atRaises', {
            count: raises,
            pool: { pool: hit.pool },
            chance: percent(chance),
          })
        "
        @click="call({ damageRaises: raises, armorRaises: 0, aimRaises: 0 })"
      >
        <strong>{{ raises }}</strong>·<span class="num">{{ percent(chance) }}</span>
      </UiButton>
    </div>
    <p class="row small">
      <span class="muted">{{ t('effort.screen.damage') }}</span>
      <ExplainedValue
        :value="{ pool: attack.damage.pool }"
        :terms="attack.damage.terms"
        :title="t('effort.screen.damage')"
      />
      <span class="muted">{{ t('effort.screen.absorption') }}</span>
      <ExplainedValue
        :value="attack.absorption.total"
        :terms="attack.absorption.terms"
        :title="t('effort.screen.absorption')"
      />
    </p>
    <UiInput
      v-if="attack.plan.aimRaises > 0 && !attack.made"
      :label="t('effort.screen.location')"
      maxlength="200"
      :model-value="attack.plan.location"
      :save="(location: string) => call({ location })"
    />
  </div>
</template>

<style scoped>
.caption {
  width: 100%;
}
</style>
