<script setup lang="ts">
import { X } from '@lucide/vue'
import { t } from '@/app'
import { colourOf, UiButton, UiChip, UiInput, UiStepper } from '@/ui'
import { letterOf, POOL_TONES, poolName, type PoolDraft } from './explored'

const draft = defineModel<PoolDraft>({ required: true })
defineProps<{ position: number; error?: string }>()
defineEmits<{ remove: [] }>()

const SWITCHES = {
  voidPoint: 'game.ring.void',
  emphasis: 'dice.term.emphasis',
  explodeOnNine: 'dice.nines',
  unskilled: 'dice.term.unskilled',
} as const
</script>

<template>
  <div
    class="pool stack tight"
    role="group"
    :aria-label="poolName(position)"
    :style="{ borderColor: colourOf(POOL_TONES[position] ?? 'ink') }"
  >
    <div class="row top nowrap">
      <UiInput
        class="grow"
        :label="poolName(position)"
        :error
        :model-value="draft.pool"
        @update:model-value="draft = { ...draft, pool: $event }"
      />
      <UiStepper
        :label="t('dice.freeRaises')"
        :min="0"
        :max="20"
        :model-value="draft.freeRaises"
        @update:model-value="draft = { ...draft, freeRaises: $event }"
      />
      <UiButton
        small
        variant="quiet"
        :icon="X"
        :label="t('dice.explorer.remove', { letter: letterOf(position) })"
        @click="$emit('remove')"
      />
    </div>
    <div class="row tight">
      <UiChip
        v-for="(key, name) in SWITCHES"
        :key="name"
        :label="t(key)"
        :model-value="draft[name]"
        @update:model-value="draft = { ...draft, [name]: $event }"
      />
    </div>
  </div>
</template>

<style scoped>
.pool {
  padding-left: 10px;
  border-left: 3px solid;
}
</style>
