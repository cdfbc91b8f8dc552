<script setup lang="ts">
import { X } from '@lucide/vue'
import type { Lesson } from '@backend/rules/study/book'
import { api, say, t, useApp, useLive } from '@/app'
import { SkillPicker } from '@/app/parts'
import { UiButton, UiChip, UiCombobox, UiStepper, type Option } from '@/ui'
import type { Book } from '../dialogs'
import { authorsInput } from './authors'

const props = defineProps<{ authors: Book['authors'] }>()
const lessons = defineModel<Lesson[]>({ required: true })
const app = useApp()

const { data: limits } = useLive(() =>
  api.library.authorLimits({
    authors: authorsInput(props.authors),
    skills: lessons.value.map(({ skill }) => skill),
  }),
)
const limitIn = (skill: string): number | null =>
  limits.value?.find((limit) => limit.skill === skill)?.most ?? null

function change(skill: string, changes: Partial<Lesson>): void {
  lessons.value = lessons.value.map((lesson) =>
    lesson.skill === skill ? { ...lesson, ...changes } : lesson,
  )
}

function suggestions({ skill, emphases }: Lesson): Option<string>[] {
  const known = app.skills.find(({ id }) => id === skill)?.emphases ?? []
  return known
    .map((names) => ({ value: names.en, label: say(names) }))
    .filter(({ value }) => !emphases.includes(value))
}

function addEmphasis({ skill, emphases }: Lesson, emphasis: string): void {
  change(skill, { emphases: [...new Set([...emphases, emphasis])] })
}
</script>

<template>
  <div
    v-for="lesson in lessons"
    :key="lesson.skill"
    class="well stack tight"
    role="group"
    :aria-label="say({ skill: lesson.skill })"
  >
    <div class="row nowrap">
      <div class="grow">
        <strong>{{ say({ skill: lesson.skill }) }}</strong>
        <div
          v-if="limitIn(lesson.skill) !== null"
          class="small"
          :class="lesson.rank > (limitIn(lesson.skill) ?? 0) ? 'warn' : 'muted'"
        >
          {{ t('library.book.authorLimit', { most: limitIn(lesson.skill) ?? 0 }) }}
        </div>
      </div>
      <UiButton
        variant="quiet"
        :icon="X"
        :label="t('app.remove')"
        @click="lessons = lessons.filter(({ skill }) => skill !== lesson.skill)"
      />
    </div>
    <div class="row tight">
      <span class="small muted" aria-hidden="true">{{ t('library.book.upToRank') }}</span>
      <UiStepper
        :label="t('library.book.upToRank')"
        hide-label
        :min="1"
        :max="10"
        :model-value="lesson.rank"
        @update:model-value="(rank: number) => change(lesson.skill, { rank })"
      />
      <UiChip
        v-for="emphasis in lesson.emphases"
        :key="emphasis"
        :label="say({ emphasis })"
        @remove="
          change(lesson.skill, { emphases: lesson.emphases.filter((one) => one !== emphasis) })
        "
      />
      <UiCombobox
        class="grow"
        style="min-width: 200px"
        :label="t('library.book.addEmphasis')"
        :placeholder="t('library.book.addEmphasis')"
        hide-label
        picker
        :options="suggestions(lesson)"
        :create="(text) => addEmphasis(lesson, text)"
        @pick="addEmphasis(lesson, $event)"
      />
    </div>
  </div>
  <SkillPicker
    :label="t('library.book.addSkill')"
    picker
    :only="({ id }) => !lessons.some(({ skill }) => skill === id)"
    @pick="(skill: string) => (lessons = [...lessons, { skill, rank: 1, emphases: [] }])"
  />
</template>
