import type { Messages } from '../../catalogue'

export default {
  pools: ['The list of pools', 'Groupements de dés'],
  freeRaisesOnEffects: [
    'The number of free raises spent on effects',
    'Augmentations gratuites en effets',
  ],
} satisfies Messages
