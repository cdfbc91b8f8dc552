<script setup lang="ts">
import { computed } from 'vue'
import { api, t, useLive } from '@/app'
import { UiCard, UiNotice } from '@/ui'
import CourseProgress from './CourseProgress.vue'
import OfferButton from './OfferButton.vue'

const props = defineProps<{ characterId: number }>()
const { data: plan } = useLive(() => api.study.plan({ characterId: props.characterId }))
const { data: reader } = useLive(() => api.study.reader({ characterId: props.characterId }))

const current = computed(() => plan.value?.queue[0])
const offering = computed(
  () => reader.value?.courses.filter(({ offers }) => offers.length > 0) ?? [],
)
const dormant = computed(() => reader.value?.rareBooks.filter(({ active }) => !active) ?? [])
</script>

<template>
  <UiCard
    v-if="current || offering.length > 0 || dormant.length > 0"
    :title="t('library.study.reading')"
  >
    <div v-if="current" class="stack tight">
      <CourseProgress
        :label="current.title"
        :to="`/library/books/${current.bookId}`"
        :course="{ ...current, readings: current.reading - 1 }"
        under-way
      />
      <p class="small muted">
        {{
          plan?.running
            ? t('library.plan.endsOn', { day: { day: current.endDay } })
            : t('library.plan.paused')
        }}
        <span v-if="!current.atHand" class="warn"> · {{ t('library.plan.noCopy') }}</span>
      </p>
    </div>
    <div v-for="{ bookId, title, offers } in offering" :key="bookId" class="stack tight top">
      <p class="small muted">{{ t('library.study.allows', { title }) }}</p>
      <OfferButton v-for="(offer, index) in offers" :key="index" :character-id :offer />
    </div>
    <UiNotice v-for="{ bookId, title } in dormant" :key="bookId" tone="warn">{{
      t('library.study.dormant', { title })
    }}</UiNotice>
  </UiCard>
</template>
