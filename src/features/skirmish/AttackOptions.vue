<script setup lang="ts">
import { Eraser } from '@lucide/vue'
import { computed } from 'vue'
import type { OptionValue } from '@backend/rules/encounter/moves'
import type { Move } from '@backend/rules/skirmish/skirmishResolver'
import { say, t } from '@/app'
import { UiButton, UiChip, UiStepper } from '@/ui'
import type { ShownRoll } from '../encounters/kind'

const props = defineProps<{ roll: ShownRoll; send: (move: Move) => Promise<void> }>()

const switches = computed(() => props.roll.options.filter((option) => option.kind === 'switch'))
const counts = computed(() => props.roll.options.filter((option) => option.kind === 'count'))
const chosen = computed(() => [...switches.value, ...counts.value].some(({ value }) => value))

function choose(option: string, value: OptionValue): Promise<void> {
  return props.send({ type: 'option', key: props.roll.key, option, value })
}
</script>

<template>
  <div class="manoeuvres" role="group" :aria-label="t('skirmish.screen.manoeuvres')">
    <UiChip
      v-for="{ key, label, value } in switches"
      :key
      :label="say(label)"
      :model-value="value"
      @update:model-value="choose(key, !value)"
    />
    <UiButton
      v-if="chosen"
      small
      variant="quiet"
      :icon="Eraser"
      :label="t('skirmish.screen.clear')"
      @click="send({ type: 'clearOptions' })"
    />
    <div v-for="{ key, label, value } in counts" :key class="spread count">
      <span class="small" aria-hidden="true">{{ say(label) }}</span>
      <UiStepper
        hide-label
        :label="say(label)"
        :model-value="value"
        :min="0"
        :max="100"
        :save="(count: number) => choose(key, count)"
      />
    </div>
  </div>
</template>

<style scoped>
.manoeuvres {
  --control: var(--control-small);

  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  padding-block: 8px;
  border-block: 1px solid var(--line);
}

.count {
  width: 100%;
}
</style>
