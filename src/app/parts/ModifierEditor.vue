<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Modifier } from '@backend/rules/character/modifier'
import { UiButton, UiCheckbox, UiCombobox, UiNumber } from '@/ui'
import { api } from '../client'
import { say, t } from '../language'
import { useLive } from '../live'
import SkillPicker from './SkillPicker.vue'

const modifiers = defineModel<Modifier[]>({ required: true })
const { data: choices } = useLive(() => api.campaign.modifierChoices())

const targets = computed(() =>
  (choices.value?.targets ?? []).map(({ value, label }) => ({ value, label: say(label) })),
)
const scales = computed(() => [
  { value: null, label: t('app.modifier.fixed') },
  ...(choices.value?.scales ?? []).map(({ value, label }) => ({ value, label: say(label) })),
])

const PLAIN_NUMBERS = ['armorTn', 'reduction', 'woundPenalty', 'woundsPerLevel', 'insight']
const isRoll = ({ target }: Pick<Modifier, 'target'>): boolean => !PLAIN_NUMBERS.includes(target)
const amountsOf = (modifier: Modifier): ('rolled' | 'kept' | 'flat' | 'freeRaises')[] =>
  isRoll(modifier) ? ['rolled', 'kept', 'flat', 'freeRaises'] : ['flat']

function change(index: number, changes: Partial<Modifier>): void {
  modifiers.value = modifiers.value.map((modifier, at) => {
    if (at !== index) return modifier
    const changed = { ...modifier, ...changes }
    const { target, flat, per, switched, standIn } = changed
    if (!isRoll(changed)) return { target, flat, per, switched }
    return { ...changed, standIn: target.startsWith('skill:') ? standIn : undefined }
  })
}
</script>

<template>
  <div class="stack tight">
    <div
      v-for="(modifier, index) in modifiers"
      :key="index"
      class="well stack tight"
      role="group"
      :aria-label="t('app.modifier.nth', { n: index + 1 })"
    >
      <div class="row bottom nowrap">
        <UiCombobox
          class="grow"
          :label="t('app.modifier.target')"
          :options="targets"
          :model-value="modifier.target"
          @pick="change(index, { target: $event })"
        />
        <UiButton
          variant="quiet"
          :icon="X"
          :label="t('app.modifier.remove')"
          @click="modifiers = modifiers.toSpliced(index, 1)"
        />
      </div>
      <div class="row bottom">
        <UiNumber
          v-for="part in amountsOf(modifier)"
          :key="part"
          :label="t(`app.modifier.${part}`)"
          integer
          optional
          :min="-1000"
          :max="1000"
          :model-value="modifier[part] ?? null"
          @update:model-value="change(index, { [part]: $event ?? undefined })"
        />
        <UiCombobox
          class="grow"
          :label="t('app.modifier.per')"
          :options="scales"
          :model-value="modifier.per ?? null"
          @pick="change(index, { per: $event ?? undefined })"
        />
      </div>
      <div class="row bottom">
        <UiCheckbox
          :label="t('app.modifier.switched')"
          :model-value="modifier.switched !== undefined"
          @update:model-value="change(index, { switched: $event ? 'off' : undefined })"
        />
        <UiCheckbox
          v-if="isRoll(modifier)"
          :label="t('app.modifier.explodeOnNine')"
          :model-value="modifier.explodeOnNine ?? false"
          @update:model-value="change(index, { explodeOnNine: $event || undefined })"
        />
        <template v-if="modifier.target.startsWith('skill:')">
          <SkillPicker
            class="grow"
            :label="t('app.modifier.standIn')"
            :model-value="modifier.standIn"
            @pick="change(index, { standIn: $event })"
          />
          <UiButton
            v-if="modifier.standIn"
            variant="quiet"
            :icon="X"
            :label="t('app.modifier.noStandIn')"
            @click="change(index, { standIn: undefined })"
          />
        </template>
      </div>
    </div>
    <div>
      <UiButton small :icon="Plus" @click="modifiers = [...modifiers, { target: 'attack' }]">{{
        t('app.modifier.add')
      }}</UiButton>
    </div>
  </div>
</template>
