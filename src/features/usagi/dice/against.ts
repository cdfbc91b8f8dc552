import { ref } from 'vue'

/** The last opposition given: players tend to roll one after another against the same. */
export const against = ref('2d6')
