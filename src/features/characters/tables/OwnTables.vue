<script setup lang="ts">
import { Pencil, Plus, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { api, offerUndo, t, useLive } from '@/app'
import { UiButton, UiCard } from '@/ui'
import { clanName } from '../names'
import FamilyDialog from './FamilyDialog.vue'
import type { Own } from './own'
import SchoolDialog from './SchoolDialog.vue'
import SkillDialog from './SkillDialog.vue'

const { data: own } = useLive(() => api.tables.own())
const editing = ref<{ table: keyof Own; id?: string }>()
const close = (): void => (editing.value = undefined)
const isEdited = ({ id }: { id: string }): boolean => id === editing.value?.id

function detailOf(row: Own[keyof Own][number]): string {
  const trait =
    row.trait === 'varies'
      ? t('characters.tables.varies')
      : row.trait && t(`game.trait.${row.trait}`)
  return ['clan' in row ? clanName(row.clan) : t(`characters.sort.${row.group ?? row.type}`), trait]
    .filter(Boolean)
    .join(' · ')
}

async function remove(table: keyof Own, id: string, name: string): Promise<void> {
  await api.tables.remove({ table, id })
  offerUndo(t('characters.deleted', { name }))
}
</script>

<template>
  <div v-if="own" class="grid-3">
    <UiCard
      v-for="table in ['families', 'schools', 'skills'] as const"
      :key="table"
      :title="t(`characters.tables.${table}.title`)"
    >
      <template #actions>
        <UiButton small :icon="Plus" @click="editing = { table }">{{
          t(`characters.tables.${table}.add`)
        }}</UiButton>
      </template>
      <ul v-if="own[table].length > 0" class="plain-list divided">
        <li v-for="row in own[table]" :key="row.id" class="spread tight">
          <div class="grow">
            <strong>{{ row.en }}</strong>
            <div class="muted small">{{ detailOf(row) }}</div>
          </div>
          <UiButton
            variant="quiet"
            small
            :icon="Pencil"
            :label="t('characters.editNamed', { name: row.en })"
            @click="editing = { table, id: row.id }"
          />
          <UiButton
            variant="quiet"
            small
            :icon="Trash2"
            :label="t('characters.removeNamed', { name: row.en })"
            @click="remove(table, row.id, row.en)"
          />
        </li>
      </ul>
      <p v-else class="muted">{{ t(`characters.tables.${table}.hint`) }}</p>
    </UiCard>
    <FamilyDialog
      v-if="editing?.table === 'families'"
      :family="own.families.find(isEdited)"
      @close="close"
    />
    <SchoolDialog
      v-if="editing?.table === 'schools'"
      :school="own.schools.find(isEdited)"
      @close="close"
    />
    <SkillDialog
      v-if="editing?.table === 'skills'"
      :skill="own.skills.find(isEdited)"
      @close="close"
    />
  </div>
</template>
