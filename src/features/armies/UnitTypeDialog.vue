<script setup lang="ts">
import { reactive, ref, toRaw } from 'vue'
import { api, t, type InputOf } from '@/app'
import { UiCheckbox, UiChip, UiDialog, UiField, UiInput, UiNumber, UiSelect } from '@/ui'
import { useUnitChoices } from './roster'

const props = defineProps<{ type: InputOf<typeof api.armies.saveUnitType> }>()
const emit = defineEmits<{ close: [] }>()

const choices = useUnitChoices()
const name = ref(props.type.name)
const draft = reactive(structuredClone(toRaw(props.type.definition)))
const shoots = ref(draft.marksmanship !== null)
const missiles = reactive<NonNullable<typeof draft.marksmanship>>(
  draft.marksmanship ?? { ability: 'agility', bonus: [0, 0], range: 20 },
)

const pairs = (): [label: string, pair: [number, number]][] => [
  [t('warfare.value.armor'), draft.armor],
  [t('warfare.term.armorPenalty'), draft.armorPenalty],
  [t('warfare.term.bulk'), draft.bulk],
  [t('warfare.value.fightingDamage'), draft.fighting.bonus],
  [t('warfare.value.marksmanshipDamage'), missiles.bonus],
]

function setKey(ability: (typeof draft.keyAbilities)[number], on: boolean): void {
  const others = draft.keyAbilities.filter((one) => one !== ability)
  draft.keyAbilities = on ? [...others, ability] : others
}

function save(): Promise<unknown> {
  const definition = { ...draft, marksmanship: shoots.value ? missiles : null }
  return api.armies.saveUnitType({ id: props.type.id, name: name.value, definition })
}
</script>

<template>
  <UiDialog
    open
    size="large"
    :title="t('armies.types.one')"
    :submit="save"
    :submit-label="t('app.save')"
    @update:open="emit('close')"
  >
    <div class="row bottom">
      <UiInput v-model="name" class="grow" :label="t('app.nameField')" required />
      <UiNumber v-model="draft.men" :label="t('armies.headCount')" integer :min="1" />
      <UiNumber v-model="draft.power" :label="t('warfare.value.power')" integer :min="0" />
      <UiNumber v-model="draft.discipline" :label="t('warfare.value.discipline')" integer />
      <UiNumber
        v-model="draft.movement"
        :label="t('warfare.value.movement')"
        unit="m"
        integer
        :min="0"
      />
    </div>
    <UiField
      v-slot="{ control }"
      :label="t('armies.types.keys')"
      :hint="t('armies.types.keysHint')"
      group
    >
      <div v-bind="control" role="group" class="row tight">
        <UiChip
          v-for="{ value, label } in choices.abilities"
          :key="value"
          :label
          :model-value="draft.keyAbilities.includes(value)"
          @update:model-value="setKey(value, $event === true)"
        />
      </div>
    </UiField>
    <div class="grid-2 loose top">
      <table>
        <thead>
          <tr>
            <td />
            <th>{{ t('armies.types.basic') }}</th>
            <th>{{ t('armies.types.upgraded') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="[label, pair] in pairs().slice(0, shoots ? undefined : -1)" :key="label">
            <th scope="row">{{ label }}</th>
            <td>
              <UiNumber
                v-model="pair[0]"
                :label="`${label}, ${t('armies.types.basic')}`"
                hide-label
                integer
              />
            </td>
            <td>
              <UiNumber
                v-model="pair[1]"
                :label="`${label}, ${t('armies.types.upgraded')}`"
                hide-label
                integer
              />
            </td>
          </tr>
        </tbody>
      </table>
      <div class="stack">
        <UiSelect
          v-model="draft.fighting.ability"
          :label="t('armies.types.fightsWith')"
          :options="choices.abilities"
        />
        <UiCheckbox v-model="shoots" :label="t('armies.types.shoots')" />
        <div v-if="shoots" class="row bottom">
          <UiSelect
            v-model="missiles.ability"
            class="grow"
            :label="t('armies.types.shootsWith')"
            :options="choices.abilities"
          />
          <UiNumber
            v-model="missiles.range"
            :label="t('warfare.value.range')"
            unit="m"
            integer
            :min="0"
          />
        </div>
        <UiCheckbox v-model="draft.mounted" :label="t('armies.types.mounted')" />
        <UiCheckbox v-model="draft.naval" :label="t('armies.types.naval')" />
      </div>
    </div>
  </UiDialog>
</template>
