import type { Messages } from '../../catalogue'

export default {
  basePrice: ['The normal price', 'Prix normal'],
  properties: ['The list of properties', 'Propriétés'],
  crafterId: ['The crafter', 'Artisan'],
  makerName: ['The maker', 'Créateur'],
} satisfies Messages
