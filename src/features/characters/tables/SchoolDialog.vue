<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { api, t } from '@/app'
import { UiDialog, UiInput, UiNumber, UiSelect } from '@/ui'
import ClanPicker from '../forms/ClanPicker.vue'
import PurseFields from '../forms/PurseFields.vue'
import { skillRowsOf } from '../forms/skillRows'
import SkillRows from '../forms/SkillRows.vue'
import { orNone, traitOptions } from '../names'
import type { Own } from './own'

const CALLINGS = ['bushi', 'shugenja', 'courtier', 'monk', 'other'] as const

const { school } = defineProps<{ school?: Own['schools'][number] }>()
defineEmits<{ close: [] }>()

const form = reactive({
  id: school?.id,
  name: school?.en ?? '',
  clan: school?.clan ?? '',
  kind: CALLINGS.find((kind) => kind === school?.kind) ?? 'bushi',
  tier: school?.tier ?? 'basic',
  trait: school?.trait ?? null,
  honor: school?.honor ?? 0,
  zeni: school?.zeni ?? 0,
  freeSkills: school?.choices.length ?? 1,
})
const taught = school?.skills ?? []
const rows = ref(
  skillRowsOf({
    skills: Object.fromEntries(taught.map(({ id, rank }) => [id, rank])),
    emphases: Object.fromEntries(taught.map(({ id, emphases }) => [id, emphases])),
  }),
)
const callings = computed(() =>
  CALLINGS.map((value) => ({ value, label: t(`characters.calling.${value}`) })),
)
const tiers = computed(() =>
  (['basic', 'advanced', 'path'] as const).map((value) => ({
    value,
    label: t(`characters.tier.${value}`),
  })),
)

function save(): Promise<unknown> {
  const skills = rows.value
    .filter(({ rank }) => rank > 0)
    .map(({ skill, rank, emphases }) => ({ skill, rank, emphasis: emphases.trim() || null }))
  return api.tables.saveSchool({ ...form, skills })
}
</script>

<template>
  <UiDialog
    open
    size="large"
    :title="school?.en ?? t('characters.tables.schools.add')"
    :submit="save"
    :submit-label="t('app.save')"
    @update:open="$emit('close')"
  >
    <UiInput v-model="form.name" :label="t('app.nameField')" required maxlength="200" />
    <div class="grid-3">
      <ClanPicker v-model="form.clan" />
      <UiSelect v-model="form.kind" :label="t('characters.tables.calling')" :options="callings" />
      <UiSelect v-model="form.tier" :label="t('characters.entry.kindField')" :options="tiers" />
    </div>
    <template v-if="form.tier === 'basic'">
      <div class="grid-4">
        <UiSelect
          v-model="form.trait"
          :label="t('characters.tables.raises')"
          :options="orNone(traitOptions())"
        />
        <UiNumber
          v-model="form.honor"
          :label="t('game.standing.honor')"
          :min="0"
          :max="10"
          :step="0.5"
        />
        <PurseFields v-model="form.zeni" />
        <UiNumber
          v-model="form.freeSkills"
          :label="t('characters.tables.freeSkills')"
          :min="0"
          :max="20"
          integer
        />
      </div>
      <SkillRows v-model="rows" />
    </template>
  </UiDialog>
</template>
