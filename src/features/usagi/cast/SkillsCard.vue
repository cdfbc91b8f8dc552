<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api, t, useApp } from '@/app'
import { DayField } from '@/app/parts'
import {
  UiBadge,
  UiButton,
  UiCard,
  UiDialog,
  UiInput,
  UiStepper,
  UiSwitch,
  UiTable,
  type Column,
} from '@/ui'
import TestButton from '../dice/TestButton.vue'
import { isTrained, type Sheet } from '../shapes'
import LadderHint from './LadderHint.vue'

type Skill = Sheet['skills'][number]

const props = defineProps<{ sheet: Sheet }>()
const app = useApp()
const everySkill = ref(false)
const skills = computed(() =>
  props.sheet.skills.filter((skill) => everySkill.value || isTrained(skill)),
)
const columns = computed((): Column<Skill>[] => [
  { key: 'name', label: t('usagi.lists.one.skill') },
  { key: 'trait', label: t('usagi.cast.trait'), value: ({ trait }) => t(`usagi.trait.${trait}`) },
  { key: 'marks', label: t('usagi.tab.marks') },
  { key: 'pool', label: t('usagi.tests.dice') },
  { key: 'gain', label: t('app.actions'), hideLabel: true, width: '40px' },
])

const gain = ref<{ skill: Skill; marks: number; day: number; reason: string }>()

async function addMarks(): Promise<void> {
  if (!gain.value) return
  const { skill, ...line } = gain.value
  await api.usagi.addMarks({ id: props.sheet.id, skillId: skill.id, ...line })
}
</script>

<template>
  <UiCard :title="t('usagi.lists.all.skill')">
    <template #actions
      ><UiSwitch v-model="everySkill" :label="t('usagi.cast.everySkill')"
    /></template>
    <UiTable :label="t('usagi.lists.all.skill')" :columns :rows="skills">
      <template #name="{ row }">
        <span class="row tight"
          ><strong>{{ row.name }}</strong>
          <UiBadge v-if="row.ofCareer" tone="void">{{ t('usagi.trait.career') }}</UiBadge></span
        >
      </template>
      <template #marks="{ row }">
        <span class="tally">
          <span class="num">{{ row.marks }}</span><i v-for="mark in row.marks" :key="mark" />
        </span>
      </template>
      <template #pool="{ row }">
        <TestButton
          :character-id="sheet.id"
          :skill-id="row.id"
          :trait="row.trait"
          :name="row.name"
          :pool="row.pool"
        />
      </template>
      <template #gain="{ row }">
        <UiButton
          small
          variant="quiet"
          :icon="Plus"
          :label="t('usagi.cast.gain', { name: row.name })"
          @click="gain = { skill: row, marks: 1, day: app.today, reason: '' }"
        />
      </template>
    </UiTable>
    <UiDialog
      v-if="gain"
      open
      size="small"
      :title="t('usagi.cast.gain', { name: gain.skill.name })"
      :submit="addMarks"
      :submit-label="t('app.add')"
      @update:open="gain = undefined"
    >
      <UiStepper v-model="gain.marks" :label="t('usagi.tab.marks')" :min="-50" :max="50" />
      <LadderHint />
      <UiInput v-model="gain.reason" :label="t('app.reason')" />
      <DayField v-model="gain.day" :label="t('app.ledger.day')" />
    </UiDialog>
  </UiCard>
</template>

<style scoped>
.tally {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 3px;
}

.tally span {
  min-width: 20px;
}

i {
  width: 2px;
  height: 14px;
  border-radius: 1px;
  background: var(--ink-soft);
  rotate: 8deg;
}

i:nth-of-type(5n) {
  margin-right: 5px;
}
</style>
