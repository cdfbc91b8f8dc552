<script setup lang="ts">
import { CalendarClock } from '@lucide/vue'
import { t } from '@/app'
import { UiButton } from '@/ui'
import { calendarTab } from './dialogs'
</script>

<template>
  <UiButton variant="primary" :icon="CalendarClock" @click="calendarTab = 'advance'">{{
    t('calendar.advance.title')
  }}</UiButton>
</template>
