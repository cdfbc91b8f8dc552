<script setup lang="ts">
import {
  ArrowRightLeft,
  Copy,
  Pencil,
  Skull,
  Sparkles,
  Star,
  Trash2,
  TriangleAlert,
} from '@lucide/vue'
import { computed, ref } from 'vue'
import { api, offerUndo, say, t } from '@/app'
import { ExplainedValue } from '@/app/parts'
import { UiBadge, UiCard, UiEmpty, UiMenu, UiNumber, UiTable, type Column } from '@/ui'
import MoveDialog from './MoveDialog.vue'
import NewUnitForm from './NewUnitForm.vue'
import { FLAGS, type Roster, type Unit } from './roster'

defineProps<{ army: Roster }>()
const emit = defineEmits<{ open: [id: number] }>()

const VALUES = ['power', 'discipline', 'defense', 'health'] as const
const ICONS = { elite: Star, supernatural: Sparkles, shadowlands: Skull }
const TONES = { elite: 'earth', supernatural: 'water', shadowlands: 'void' } as const

const columns = computed((): Column<Unit>[] => [
  { key: 'name', label: t('armies.unit'), sortable: true },
  { key: 'headCount', label: t('armies.headCount'), sortable: true, width: '100px' },
  ...VALUES.map((key) => ({
    key,
    label: t(`warfare.value.${key}`),
    value: ({ profile }: Unit) => profile[key].total,
    numeric: true,
    sortable: true,
  })),
  { key: 'actions', label: t('app.actions'), hideLabel: true, width: '36px' },
])
const moving = ref<Unit>()

async function remove({ id, name }: Unit): Promise<void> {
  await api.armies.removeUnit({ id })
  offerUndo(t('armies.unitRemoved', { name }))
}
</script>

<template>
  <UiCard :title="t('armies.units')">
    <UiTable
      v-if="army.units.length > 0"
      :label="t('armies.units')"
      :columns
      :rows="army.units"
      @activate="emit('open', $event.id)"
    >
      <template #name="{ row }">
        <div class="row tight">
          <strong :class="{ muted: row.headCount === 0 }">{{ row.name }}</strong>
          <UiBadge
            v-for="flag in FLAGS.filter((one) => row[one])"
            :key="flag"
            :tone="TONES[flag]"
            :icon="ICONS[flag]"
            >{{ t(`armies.flag.${flag}`) }}</UiBadge
          >
          <UiBadge v-if="row.limits.length > 0" tone="warn" :icon="TriangleAlert">{{
            t('armies.beyondRules')
          }}</UiBadge>
        </div>
        <span class="small muted"
          >{{ say(row.profile.typeName) }} ·
          {{ t(`warfare.training.${row.values.training}`) }}</span
        >
      </template>
      <template #headCount="{ row }">
        <UiNumber
          class="count"
          :label="t('armies.headCountOf', { name: row.name })"
          hide-label
          integer
          :min="0"
          :model-value="row.headCount"
          :save="(headCount) => api.armies.updateUnit({ id: row.id, headCount })"
        />
      </template>
      <template v-for="key in VALUES" :key #[key]="{ row }">
        <ExplainedValue
          :value="row.profile[key].total"
          :terms="row.profile[key].terms"
          :title="t(`warfare.value.${key}`)"
        />
      </template>
      <template #actions="{ row }">
        <UiMenu
          small
          :label="t('armies.actionsFor', { name: row.name })"
          :items="[
            { label: t('app.edit'), icon: Pencil, run: () => emit('open', row.id) },
            { label: t('armies.copy'), icon: Copy, run: () => api.armies.copyUnit({ id: row.id }) },
            { label: t('armies.move.title'), icon: ArrowRightLeft, run: () => (moving = row) },
            {
              label: t('app.delete'),
              icon: Trash2,
              danger: true,
              separated: true,
              run: () => remove(row),
            },
          ]"
        />
      </template>
    </UiTable>
    <UiEmpty v-else compact :title="t('armies.noUnit')" :text="t('armies.noUnitHint')" />
    <NewUnitForm :army-id="army.id" />
    <MoveDialog v-if="moving" :unit="moving" @close="moving = undefined" />
  </UiCard>
</template>

<style scoped>
.count {
  --width: 80px;
}
</style>
