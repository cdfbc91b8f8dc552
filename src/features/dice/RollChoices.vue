<script setup lang="ts">
import { computed } from 'vue'
import { say, t } from '@/app'
import { UiChip, UiDisclosure, UiInput, UiSelect, UiStepper } from '@/ui'
import type { Draft, Preview } from './declaration'

const draft = defineModel<Draft>({ required: true })
const props = defineProps<{ preview: Preview }>()

const skill = computed(() => props.preview.sheet?.skill)
const traits = computed(() =>
  (skill.value?.traits ?? []).map((value) => ({ value, label: t(`game.trait.${value}`) })),
)
const voidLabel = computed(() => {
  const { sheet } = props.preview
  return sheet ? t('dice.voidLeft', { count: sheet.voidPointsLeft }) : t('dice.voidPoint')
})

function set(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change }
}
</script>

<template>
  <div class="row tight">
    <UiChip
      :label="voidLabel"
      :model-value="draft.voidPoint"
      @update:model-value="set({ voidPoint: $event })"
    />
    <UiChip
      v-for="emphasis in skill?.emphases"
      :key="emphasis"
      :label="say({ emphasis })"
      :model-value="draft.ownEmphasis === emphasis"
      @update:model-value="set({ ownEmphasis: $event ? emphasis : null })"
    />
    <template v-if="!preview.sheet">
      <UiChip
        :label="t('dice.term.emphasis')"
        :model-value="draft.emphasis"
        @update:model-value="set({ emphasis: $event })"
      />
      <UiChip
        :label="t('dice.term.unskilled')"
        :model-value="draft.unskilled"
        @update:model-value="set({ unskilled: $event })"
      />
    </template>
  </div>
  <UiDisclosure :title="t('dice.more')">
    <div class="grid-2">
      <UiSelect
        v-if="skill"
        :label="t('dice.trait')"
        :options="traits"
        :model-value="draft.trait ?? skill.trait"
        @update:model-value="set({ trait: $event })"
      />
      <UiInput
        :label="t('dice.term.modifier')"
        :placeholder="t('dice.modifierExample')"
        :model-value="draft.modifier"
        @update:model-value="set({ modifier: $event })"
      />
      <UiStepper
        :label="t('dice.raises')"
        :min="0"
        :max="20"
        :model-value="draft.raises"
        @update:model-value="set({ raises: $event })"
      />
      <UiStepper
        :label="t('dice.freeRaises')"
        :min="0"
        :max="20"
        :model-value="draft.freeRaises"
        @update:model-value="set({ freeRaises: $event })"
      />
      <UiStepper
        v-if="preview.roll.freeRaises > 0"
        :label="t('dice.onEffects')"
        :min="0"
        :max="Math.min(20, preview.roll.freeRaises)"
        :model-value="Math.min(draft.freeRaisesOnEffects, preview.roll.freeRaises)"
        @update:model-value="set({ freeRaisesOnEffects: $event })"
      />
    </div>
    <div class="row tight">
      <UiChip
        :label="t('dice.nines')"
        :model-value="draft.explodeOnNine"
        @update:model-value="set({ explodeOnNine: $event })"
      />
      <UiChip
        :label="t('dice.contest')"
        :model-value="draft.contest"
        @update:model-value="set({ contest: $event })"
      />
    </div>
  </UiDisclosure>
</template>
