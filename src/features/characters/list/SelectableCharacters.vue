<script setup lang="ts">
import { PackageOpen, Trash2, X } from '@lucide/vue'
import { ref, useTemplateRef } from 'vue'
import { api, offerUndo, t, type InputOf, type ResultOf } from '@/app'
import { UiButton } from '@/ui'
import { sayDeletion } from '../names'
import CharacterTable from './CharacterTable.vue'
import { useSelection } from './selection'

const props = defineProps<{
  rows: ResultOf<typeof api.characters.list>
  filter: InputOf<typeof api.characters.matching>
}>()
defineEmits<{ end: [] }>()

const selection = useSelection(
  () => props.rows,
  () => props.filter,
)
const { chosen, total } = selection
const root = useTemplateRef('root')
const busy = ref(false)

function rowAround(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>('tr[data-index]') : null
}

/** The bar and the rows that go may hold the focus: it passes to a row that stays. */
function release(staying: (id: number) => boolean = () => true): void {
  const drawn = [...(root.value?.querySelectorAll<HTMLElement>('tr[data-index]') ?? [])]
  const from = Math.max(
    0,
    drawn.findIndex(({ tabIndex }) => tabIndex === 0),
  )
  const next = [...drawn.slice(from), ...drawn.slice(0, from).reverse()].find(({ dataset }) =>
    staying(props.rows[Number(dataset.index)]?.id ?? 0),
  )
  selection.clear()
  const heir = next ?? root.value?.closest('main')
  heir?.focus({ preventScroll: true })
}

async function remove(leaveBelongings?: boolean): Promise<void> {
  const ids = chosen.value.map(({ id }) => id)
  if (busy.value || ids.length === 0) return
  const only = ids.length === 1 ? props.rows.find(({ id }) => id === ids[0]) : undefined
  const { kind } = props.filter
  busy.value = true
  try {
    const { count, ...estate } = await api.characters.removeMany({ ids, leaveBelongings })
    const many = kind === 'template' ? 'characters.select.templates' : 'characters.select.people'
    offerUndo(sayDeletion(only?.name ?? t(many, { count }), kind, estate))
    release((id) => !ids.includes(id))
  } finally {
    busy.value = false
  }
}

/** Its button goes once it has served. */
async function selectAll(): Promise<void> {
  root.value?.querySelector<HTMLElement>('tr[tabindex="0"]')?.focus({ preventScroll: true })
  await selection.all()
}

function tick(event: MouseEvent, id: number): void {
  if (event.shiftKey) selection.extend(id)
  else selection.toggle(id)
  // Within a range, a click leaves ticked a box that the browser has just unticked.
  if (event.target instanceof HTMLInputElement) event.target.checked = selection.has(id)
  rowAround(event.target)?.focus()
}

/** What a key does, if anything. The table itself moves the focus with the arrows. */
function actionOf({
  key,
  target,
  shiftKey,
  ctrlKey,
  metaKey,
}: KeyboardEvent): (() => unknown) | undefined {
  if ((ctrlKey || metaKey) && key.toLowerCase() === 'a') return selection.all
  if (key === 'Escape') return release
  if (key === 'Delete' || (metaKey && key === 'Backspace')) return remove
  const index = Number(rowAround(target)?.dataset.index)
  const row = props.rows[index]
  if (!row) return undefined
  if (key === ' ') return () => (shiftKey ? selection.extend(row.id) : selection.toggle(row.id))
  if (!shiftKey || (key !== 'ArrowDown' && key !== 'ArrowUp')) return undefined
  const next = props.rows[index + (key === 'ArrowDown' ? 1 : -1)] ?? row
  return () => selection.extend(next.id, row.id)
}

function press(event: KeyboardEvent): unknown {
  const action = actionOf(event)
  if (action) event.preventDefault()
  return action?.()
}
</script>

<template>
  <div ref="root" class="selectable" @keydown="press">
    <div class="perch">
      <div
        v-if="chosen.length > 0"
        class="row nowrap selection-bar"
        role="group"
        :aria-label="t('characters.select.title')"
      >
        <UiButton
          small
          variant="quiet"
          :icon="X"
          :label="t('characters.select.none')"
          @click="release()"
        />
        <strong role="status">{{ t('characters.select.count', { count: chosen.length }) }}</strong>
        <UiButton v-if="chosen.length < total" small variant="quiet" @click="selectAll">{{
          t('characters.select.all', { total })
        }}</UiButton>
        <span class="grow" />
        <UiButton
          v-if="chosen.some(({ kind }) => kind === 'npc')"
          small
          :icon="PackageOpen"
          :disabled="busy"
          @click="remove(true)"
          >{{ t('characters.deleteLeaving') }}</UiButton
        >
        <UiButton small variant="danger" :icon="Trash2" :busy @click="remove()">{{
          t('app.delete')
        }}</UiButton>
      </div>
    </div>
    <CharacterTable :label="t('characters.title')" :rows @end="$emit('end')">
      <template #tick="{ row }">
        <label class="tick">
          <input
            type="checkbox"
            tabindex="-1"
            :aria-label="t('characters.select.one', { name: row.name })"
            :checked="selection.has(row.id)"
            @click="tick($event, row.id)"
          />
        </label>
      </template>
    </CharacterTable>
  </div>
</template>

<style scoped>
/* The bar lies over the table's header, so that the rows do not move under the pointer. */
.perch {
  position: sticky;
  z-index: 1;
  top: 10px;
  height: 0;
}

.selection-bar {
  height: 36px;
  padding-inline: 4px;
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  background: var(--sunken);
  translate: 0 -8px;
}

.tick {
  display: flex;
  padding: 12px 8px;
  margin: -4px -8px;
  cursor: pointer;
  user-select: none;
}

.tick input {
  width: 16px;
  height: 16px;
  margin: 0;
  accent-color: var(--accent);
  cursor: pointer;
}

.selectable :deep(tr) {
  scroll-margin-top: 40px;
}

.selectable :deep(tbody tr.active:has(input:checked)) {
  background: var(--accent-wash);
}
</style>
