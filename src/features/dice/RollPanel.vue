<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Odds } from '@backend/rules/dice/attempt'
import type { Roll } from '@backend/rules/dice/roll'
import { say, t } from '@/app'
import { TermList } from '@/app/parts'
import { UiHistogram } from '@/ui'
import { chanceText, meanText } from './chance'
import RollForm from './RollForm.vue'

// Any roll with its odds (`oddsOf`). It calls no method: `throwDice` gets the typed dice, if any.
const raises = defineModel<number>('raises', { default: 0 })
const props = defineProps<{
  title?: string
  roll: Roll
  odds: Odds
  target: number | null
  /** Why the roll cannot be made as it stands. */
  refusal?: string
  focused?: boolean
  throwDice: (typed?: string) => Promise<unknown>
}>()

const points = computed(() => props.odds.bars.map(({ total, chance }) => ({ x: total, y: chance })))

const form = useTemplateRef('form')
defineExpose({ roll: async (): Promise<void> => form.value?.roll() })
</script>

<template>
  <div class="stack tight">
    <div class="spread nowrap">
      <p class="truncate">
        <strong class="pool serif">{{ say({ pool: roll.pool }) }}</strong>
        <span class="muted">{{ title }}</span>
      </p>
      <slot name="aside" />
    </div>
    <TermList :terms="roll.terms" />
    <slot />
    <UiHistogram
      :class="{ stale: refusal }"
      :label="t('dice.histogram', { pool: { pool: roll.pool } })"
      :points
      :threshold="target ?? undefined"
      :height="76"
    />
    <div
      v-if="odds.byRaises.length > 0"
      class="raises"
      role="group"
      :aria-label="t('dice.byRaises')"
    >
      <button
        v-for="step in odds.byRaises"
        :key="step.raises"
        type="button"
        :aria-pressed="step.raises === raises"
        @click="raises = step.raises"
      >
        <strong class="num">{{ chanceText(step.chance) }}</strong>
        <span class="small">{{
          step.raises ? t('dice.raiseCount', { count: step.raises }) : t('dice.noRaise')
        }}</span>
      </button>
    </div>
    <p v-else class="small muted">{{ t('dice.meanOf', { mean: meanText(odds.mean) }) }}</p>
    <slot name="notes" />
    <RollForm ref="form" :refusal :focused :throw-dice />
  </div>
</template>

<style scoped>
.pool {
  margin-right: 8px;
  font-size: 22px;
}

.stale {
  opacity: 0.3;
}

.raises {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(64px, 1fr));
  gap: 2px;
}

.raises button {
  display: grid;
  padding: 3px 0;
  border: 1px solid transparent;
  border-radius: var(--radius-small);
  background: none;
  color: var(--ink);
  font: inherit;
  cursor: pointer;
}

.raises button:hover {
  background: var(--hover);
}

.raises button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
}
</style>
