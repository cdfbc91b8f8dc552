<script setup lang="ts">
import { Copy, Pencil, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api, offerUndo, say, t, useLive, type InputOf, type ResultOf } from '@/app'
import { UiBadge, UiButton, UiCard, UiTable, type Column } from '@/ui'
import UnitTypeDialog from './UnitTypeDialog.vue'

type Type = ResultOf<typeof api.armies.unitTypes>[number]

const { data: types } = useLive(() => api.armies.unitTypes())
const nameOf = ({ en, fr }: Type): string => say({ en, fr })
const columns = computed((): Column<Type>[] => [
  { key: 'name', label: t('armies.type'), value: nameOf, sortable: true },
  {
    key: 'keys',
    label: t('armies.types.keys'),
    value: ({ keyAbilities }) =>
      keyAbilities.map((one) => t(`warfare.ability.${one}`)).join(', ') ||
      t('armies.types.anyThree'),
  },
  { key: 'men', label: t('armies.headCount'), numeric: true, sortable: true },
  { key: 'power', label: t('warfare.value.power'), numeric: true, sortable: true },
  { key: 'discipline', label: t('warfare.value.discipline'), numeric: true, sortable: true },
  { key: 'movement', label: t('warfare.value.movement'), numeric: true, sortable: true },
  { key: 'actions', label: t('app.actions'), hideLabel: true, width: '116px' },
])

const edited = ref<InputOf<typeof api.armies.saveUnitType>>()

function edit({ id, en, fr, own, ...definition }: Type, copy: boolean): void {
  edited.value = {
    id: own && !copy ? id : undefined,
    name: copy ? '' : say({ en, fr }),
    definition,
  }
}

async function remove(type: Type): Promise<void> {
  await api.armies.removeUnitType({ id: type.id })
  offerUndo(t('armies.types.removed', { name: nameOf(type) }))
}
</script>

<template>
  <p class="muted">{{ t('armies.types.hint') }}</p>
  <UiCard v-if="types">
    <UiTable :label="t('armies.types.title')" :columns :rows="types">
      <template #name="{ row }">
        <div class="row tight">
          <strong>{{ nameOf(row) }}</strong>
          <UiBadge v-if="row.own" tone="accent">{{ t('armies.types.own') }}</UiBadge>
        </div>
      </template>
      <template #actions="{ row }">
        <div class="row tight end nowrap">
          <template v-if="row.own">
            <UiButton
              small
              variant="quiet"
              :icon="Pencil"
              :label="t('app.edit')"
              @click="edit(row, false)"
            />
            <UiButton
              small
              variant="quiet"
              :icon="Trash2"
              :label="t('app.delete')"
              @click="remove(row)"
            />
          </template>
          <UiButton
            small
            variant="quiet"
            :icon="Copy"
            :label="t('armies.types.copy', { name: nameOf(row) })"
            @click="edit(row, true)"
          />
        </div>
      </template>
    </UiTable>
  </UiCard>
  <UnitTypeDialog v-if="edited" :type="edited" @close="edited = undefined" />
</template>
