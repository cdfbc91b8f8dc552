<script setup lang="ts">
import { computed } from 'vue'
import { say, t } from '@/app'
import { SkillPicker } from '@/app/parts'
import { UiChip, UiStepper, UiTable, type Column } from '@/ui'
import EmphasisPicker from '../forms/EmphasisPicker.vue'
import { withSkillNames } from '../names'
import type { Draft, Wishes } from './draft'

const props = defineProps<{ draft: Draft }>()
const wishes = defineModel<Wishes>({ required: true })

const rows = computed(() =>
  withSkillNames(props.draft.skills).map((row) => ({
    ...row,
    given: props.draft.start.skills[row.skill] ?? 0,
  })),
)
const columns = computed((): Column<(typeof rows.value)[number]>[] => [
  { key: 'label', label: t('characters.skill') },
  { key: 'rank', label: t('characters.rank'), width: '120px' },
  {
    key: 'price',
    label: t('characters.advance.next'),
    value: ({ price }) => (price === null ? '' : t('character.line.xp', { xp: price })),
  },
  { key: 'emphases', label: t('characters.form.emphases'), width: '40%' },
])

const wished = (skill: string): string[] => wishes.value.emphases[skill] ?? []
</script>

<template>
  <SkillPicker
    :label="t('characters.form.addSkill')"
    picker
    :only="({ id }) => !rows.some((row) => row.id === id)"
    @pick="wishes.skills[$event] = 1"
  />
  <UiTable :label="t('characters.skills')" :columns :rows>
    <template #label="{ row }"
      ><strong>{{ row.label }}</strong></template
    >
    <template #rank="{ row }">
      <UiStepper
        :label="row.label"
        hide-label
        :model-value="row.given + (wishes.skills[row.skill] ?? 0)"
        :min="row.given"
        :max="10"
        @update:model-value="wishes.skills[row.skill] = $event - row.given"
      />
    </template>
    <template #emphases="{ row }">
      <div class="row tight">
        <template v-for="emphasis in row.emphases" :key="emphasis">
          <UiChip
            v-if="wished(row.skill).includes(emphasis)"
            :label="say({ emphasis })"
            @remove="
              wishes.emphases[row.skill] = wished(row.skill).filter((kept) => kept !== emphasis)
            "
          />
          <span v-else class="muted">{{ say({ emphasis }) }}</span>
        </template>
        <EmphasisPicker
          v-if="row.hasRoom"
          class="grow"
          :label="t('characters.advance.emphasisIn', { skill: row.label })"
          hide-label
          picker
          :skill="row.skill"
          :held="row.emphases"
          @pick="wishes.emphases[row.skill] = [...wished(row.skill), $event]"
        />
      </div>
    </template>
  </UiTable>
</template>
