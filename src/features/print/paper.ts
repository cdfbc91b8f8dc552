import { ref } from 'vue'

const LETTER_COUNTRIES = /-(US|CA|MX)$/i

/** Shared by every printout. It starts as the paper of the user's country. */
export const paper = ref<'A4' | 'Letter'>(
  LETTER_COUNTRIES.test(navigator.language) ? 'Letter' : 'A4',
)
