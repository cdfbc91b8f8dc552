<script setup lang="ts">
import { computed } from 'vue'
import { api, t, useLive, type ResultOf } from '@/app'
import { UiCheckbox, UiSelect, type Option } from '@/ui'
import { TABLE_KINDS, type TableChoices } from './exchange'

const props = defineProps<{ table: NonNullable<ResultOf<typeof api.imports.preview>['table']> }>()
const choices = defineModel<TableChoices>({ required: true })

const kinds = computed(() =>
  TABLE_KINDS.map((value) => ({ value, label: t(`exports.folder.${value}`) })),
)
const sheets = computed((): Option<number | null>[] => [
  { value: null, label: t('exchange.allSheets') },
  ...props.table.sheets.map((name, value) => ({ value, label: name || String(value + 1) })),
])
/** Columns are assigned one sheet at a time. */
const isOne = computed(() => props.table.count === 1)
const fields = computed((): Option<string | null>[] => [
  { value: null, label: t('exchange.notRead') },
  ...props.table.fields.map((value) => ({ value, label: t(`exports.column.${value}`) })),
])
const columns = computed(() => choices.value.columns ?? props.table.columns)

const { data: places } = useLive((): Promise<{ id: number; name: string }[]> | undefined => {
  if (props.table.kind === 'books') return api.library.places()
  return props.table.kind === 'units' ? api.armies.list({ limit: 500 }) : undefined
})
const destination = computed(() => (props.table.kind === 'books' ? 'libraryId' : 'armyId'))
const destinations = computed((): Option<number | null>[] => [
  { value: null, label: t(`exchange.usual.${destination.value}`) },
  ...(places.value ?? []).map(({ id, name }) => ({ value: id, label: name })),
])

function choose(changes: TableChoices): void {
  choices.value = { ...choices.value, ...changes }
}

/** A field goes to one column, and leaves the one that had it. */
function assign(index: number, field: string | null): void {
  choose({
    columns: columns.value.map((held, at) => (at === index ? field : held === field ? null : held)),
  })
}
</script>

<template>
  <div class="row bottom">
    <UiSelect
      v-if="table.sheets.length > 1"
      :label="t('exchange.sheet')"
      :model-value="isOne ? table.sheet : null"
      :options="sheets"
      @update:model-value="choices = { sheet: $event ?? undefined }"
    />
    <UiSelect
      v-if="isOne"
      :label="t('exchange.holds')"
      :model-value="table.kind"
      :options="kinds"
      :placeholder="t('exchange.choose')"
      @update:model-value="choose({ kind: $event, columns: undefined })"
    />
    <UiSelect
      v-if="isOne && table.kind && table.kind !== 'items'"
      :label="t('exchange.into')"
      :model-value="choices[destination] ?? null"
      :options="destinations"
      @update:model-value="choose({ [destination]: $event ?? undefined })"
    />
    <UiCheckbox
      v-if="isOne"
      :label="t('exchange.noHeader')"
      :model-value="choices.noHeader ?? false"
      @update:model-value="choose({ noHeader: $event, kind: table.kind, columns: undefined })"
    />
  </div>
  <div v-if="isOne && table.kind" class="grid-4">
    <UiSelect
      v-for="(heading, index) in table.headings"
      :key="index"
      :label="heading.slice(0, 40) || t('exchange.column', { number: index + 1 })"
      :hint="table.example[index]?.replace(/^(.{23}).{2,}$/su, '$1…')"
      :model-value="columns[index] ?? null"
      :options="fields"
      @update:model-value="assign(index, $event ?? null)"
    />
  </div>
</template>
