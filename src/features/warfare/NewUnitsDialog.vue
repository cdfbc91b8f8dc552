<script setup lang="ts">
import { reactive } from 'vue'
import type { Side } from '@backend/rules/encounter/combatant'
import type { UnitValues } from '@backend/rules/warfare/unitValues'
import { api, t } from '@/app'
import { UiCheckbox, UiDialog, UiDisclosure, UiInput, UiSegmented, UiSelect, UiStepper } from '@/ui'
import { useTypeOptions, useUnitChoices } from '../armies/roster'

const props = defineProps<{ encounterId: number; side: Side }>()
const open = defineModel<boolean>('open', { required: true })
const types = useTypeOptions()
const choices = useUnitChoices()
const form = reactive({ name: '', count: 1, hidden: false })
const values = reactive<Pick<UnitValues, 'type' | 'training' | 'abilities' | 'shields'>>({
  type: 'infantry',
  training: 'trained',
  abilities: {},
  shields: false,
})

async function add(): Promise<void> {
  const { encounterId: id, side } = props
  await api.warfare.addUnits({ ...form, id, side, values, name: form.name.trim() || undefined })
}
</script>

<template>
  <UiDialog
    v-model:open="open"
    :title="t('warfare.setup.newUnits')"
    :submit="add"
    :submit-label="t('warfare.setup.add')"
  >
    <div class="grid-2">
      <UiInput v-model="form.name" :label="t('app.nameField')" maxlength="200" />
      <UiSelect v-model="values.type" :label="t('armies.type')" :options="types" />
    </div>
    <div class="row bottom">
      <UiSegmented
        v-model="values.training"
        :label="t('armies.training')"
        :options="choices.trainings"
      />
      <UiStepper v-model="form.count" :label="t('warfare.setup.count')" :min="1" :max="200" />
    </div>
    <div class="row">
      <UiCheckbox v-model="values.shields" :label="t('warfare.term.shields')" />
      <UiCheckbox v-model="form.hidden" :label="t('warfare.map.hidden')" />
    </div>
    <UiDisclosure :title="t('armies.abilities')">
      <div class="grid-4">
        <UiStepper
          v-for="{ value: ability, label } in choices.abilities"
          :key="ability"
          :label
          :min="1"
          :max="12"
          :model-value="values.abilities[ability] ?? choices.startingRank"
          @update:model-value="values.abilities[ability] = $event"
        />
      </div>
    </UiDisclosure>
  </UiDialog>
</template>
