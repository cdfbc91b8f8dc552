<script setup lang="ts">
import { computed } from 'vue'
import { api, t, useLive } from '@/app'
import { UiCombobox } from '@/ui'
import { byLabel, clanName, orNone } from '../names'
import ClanPicker from './ClanPicker.vue'
import SchoolPicker from './SchoolPicker.vue'

const origin = defineModel<{ clan: string; family: string | null; school: string | null }>({
  required: true,
})
const { data: families } = useLive(() => api.tables.families())

const options = computed(() =>
  orNone(
    byLabel(
      (families.value ?? []).map(({ id, name, clan, trait }) => ({
        value: id,
        label: name,
        detail: [
          clanName(clan),
          trait && t('characters.form.bonus', { trait: t(`game.trait.${trait}`) }),
        ]
          .filter(Boolean)
          .join(' · '),
      })),
    ),
  ),
)

function choose(family: string | null): void {
  const clan = families.value?.find(({ id }) => id === family)?.clan ?? origin.value.clan
  origin.value = { ...origin.value, family, clan }
}
</script>

<template>
  <div class="origin">
    <UiCombobox
      :model-value="origin.family"
      :label="t('characters.form.family')"
      :options
      @update:model-value="choose"
    />
    <SchoolPicker v-model="origin.school" :clan="origin.clan" first />
    <ClanPicker v-model="origin.clan" />
  </div>
</template>

<style scoped>
.origin {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 4fr) minmax(0, 2fr);
  gap: var(--gap);
}
</style>
