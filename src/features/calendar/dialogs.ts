import { ref } from 'vue'

/** The tab on which the calendar is open. */
export const calendarTab = ref<string>()
