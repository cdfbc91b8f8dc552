<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { offerUndo, say, t } from '@/app'
import { SkillPicker } from '@/app/parts'
import { UiButton, UiStepper, UiTable, type Column } from '@/ui'
import { sayEmphases, withSkillNames } from '../names'
import { giveRank } from './giveRank'
import { useSheet, type Rolls } from './openSheet'

const props = defineProps<{ skills: Rolls['skills'] }>()
const sheet = useSheet()
const root = useTemplateRef('root')

// The rows keep the order that they first had: one must not move away between two clicks.
const order = withSkillNames(props.skills)
  .toSorted((a, b) => b.rank - a.rank)
  .map(({ skill }) => skill)
const placeOf = (skill: string): number =>
  order.includes(skill) ? order.indexOf(skill) : order.push(skill) - 1
const rows = computed(() =>
  withSkillNames(props.skills)
    .map((row) => ({ ...row, place: placeOf(row.skill) }))
    .toSorted((a, b) => a.place - b.place),
)
const columns = computed((): Column<(typeof rows.value)[number]>[] => [
  { key: 'label', label: t('characters.skill') },
  { key: 'rank', label: t('characters.rank'), width: '120px' },
  {
    key: 'dice',
    label: t('characters.roll'),
    width: '72px',
    value: ({ dice }) => say({ pool: dice.roll.pool }),
  },
  { key: 'remove', label: t('app.delete'), hideLabel: true, width: '40px' },
])

const save = (skill: string, rank: number): Promise<void> =>
  giveRank({ id: sheet.value.id, skills: { [skill]: rank } })

function focus(selector: string): boolean {
  const field = root.value?.querySelector<HTMLInputElement>(`${selector} input`)
  field?.focus()
  return Boolean(field)
}

/** A skill just picked, whose rank takes the focus once its row is drawn. */
let awaited: string | undefined
function focusAwaited(): void {
  if (awaited && focus(`[data-skill="${awaited}"]`)) awaited = undefined
}
watch(rows, focusAwaited, { flush: 'post' })

async function add(skill: string): Promise<void> {
  if (!props.skills.some((row) => row.skill === skill)) await save(skill, 1)
  awaited = skill
  focusAwaited()
}

async function remove(skill: string): Promise<void> {
  await save(skill, 0)
  offerUndo(t('characters.ranks.removed', { skill: { skill } }))
  root.value?.focus({ preventScroll: true })
}
</script>

<template>
  <div ref="root" class="stack steppers" tabindex="-1">
    <UiTable v-if="rows.length > 0" :label="t('characters.skills')" :columns :rows>
      <template #label="{ row }">
        <span class="row tight">
          <strong>{{ row.label }}</strong>
          <span v-if="row.emphases.length > 0" class="muted"
            >({{ sayEmphases(row.emphases) }})</span
          >
        </span>
      </template>
      <template #rank="{ row }">
        <div :data-skill="row.skill">
          <UiStepper
            :label="row.label"
            hide-label
            :model-value="row.rank"
            :min="1"
            :max="10"
            :save="(rank: number) => save(row.skill, rank)"
          />
        </div>
      </template>
      <template #remove="{ row }">
        <UiButton
          variant="quiet"
          small
          :icon="X"
          :label="t('characters.removeNamed', { name: row.label })"
          @click="remove(row.skill)"
        />
      </template>
    </UiTable>
    <SkillPicker
      :label="t('characters.form.addSkill')"
      :placeholder="t('characters.form.addSkill')"
      hide-label
      picker
      @pick="add"
    />
  </div>
</template>

<style scoped>
.steppers {
  outline: none;
}

[data-skill] {
  --control: 26px;
}
</style>
