<script setup lang="ts">
import { ref } from 'vue'
import type { CourseView } from '@backend/api/study/courses'
import { api, t } from '@/app'
import { UiDialog } from '@/ui'
import UsedRightsFields from './UsedRightsFields.vue'

const props = defineProps<{ characterId: number; course: CourseView }>()
const emit = defineEmits<{ close: [] }>()
const used = ref(
  props.course.usedBefore.filter(({ skill }) =>
    props.course.teaches.some((lesson) => lesson.skill === skill),
  ),
)
</script>

<template>
  <UiDialog
    open
    size="small"
    :title="course.title"
    :description="t('library.hours.usedHint')"
    :submit="() => api.study.setUsedRights({ characterId, bookId: course.bookId, used })"
    :submit-label="t('app.save')"
    @update:open="emit('close')"
  >
    <UsedRightsFields v-model="used" :teaches="course.teaches" />
  </UiDialog>
</template>
