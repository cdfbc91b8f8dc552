<script setup lang="ts">
import { computed } from 'vue'
import { api, say, t, useLive } from '@/app'
import { UiCombobox } from '@/ui'
import { byLabel, clanName, orNone } from '../names'

// The schools of `clan` come first. `first` leaves out advanced schools and paths.
const props = defineProps<{ clan?: string; first?: boolean }>()
const school = defineModel<string | null>({ required: true })
const { data: schools } = useLive(() => api.tables.schools())

const options = computed(() => {
  const all = byLabel(
    (schools.value ?? [])
      .filter(({ id, tier }) => !props.first || tier === 'basic' || id === school.value)
      .map(({ id, clan, tier, trait }) => ({
        value: id,
        label: say({ school: id }),
        group: clan === props.clan ? clanName(clan) : t('characters.form.otherSchools'),
        detail:
          props.first && trait
            ? t('characters.form.bonus', { trait: t(`game.trait.${trait}`) })
            : t(`characters.tier.${tier}`),
        near: clan === props.clan,
      })),
  )
  return orNone(all.toSorted((a, b) => Number(b.near) - Number(a.near)))
})
</script>

<template>
  <UiCombobox v-model="school" :label="t('characters.form.school')" :options />
</template>
