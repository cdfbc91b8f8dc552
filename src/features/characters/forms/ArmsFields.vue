<script setup lang="ts">
import { computed } from 'vue'
import { api, say, t, useAnswer } from '@/app'
import { UiChip, UiCombobox, UiSelect } from '@/ui'
import { byLabel, orNone } from '../names'

const arms = defineModel<{ weapons: string[]; armor: string | null }>({ required: true })
const { data: table } = useAnswer(() => api.tables.arms())
const all = computed(() =>
  byLabel(
    (table.value ?? []).map(({ id, name, isArmor }) => ({ value: id, label: say(name), isArmor })),
  ),
)
const weapons = computed(() => all.value.filter(({ isArmor }) => !isArmor))
const armors = computed(() => orNone(all.value.filter(({ isArmor }) => isArmor)))
</script>

<template>
  <div class="grid-2">
    <UiCombobox
      :label="t('characters.form.addWeapon')"
      :options="weapons"
      picker
      @pick="arms.weapons.push($event)"
    />
    <UiSelect v-model="arms.armor" :label="t('characters.form.armor')" :options="armors" />
  </div>
  <div v-if="arms.weapons.length > 0" class="row tight">
    <UiChip
      v-for="(weapon, index) in arms.weapons"
      :key="index"
      :label="weapons.find(({ value }) => value === weapon)?.label ?? ''"
      @remove="arms.weapons.splice(index, 1)"
    />
  </div>
</template>
