import type { Names } from '../phrase'

export const SUGGESTED_TOPICS: Names[] = [
  { en: 'Adventure', fr: 'Aventure' },
  { en: 'Troop movements', fr: 'Mouvements de troupes' },
  { en: 'Art', fr: 'Art' },
  { en: 'Beauty', fr: 'Beauté' },
  { en: 'Bushido', fr: 'Bushido' },
  { en: 'Fashion', fr: 'Mode' },
  { en: 'Food', fr: 'Nourriture' },
  { en: 'Gempukku', fr: 'Gempukku' },
  { en: 'History', fr: 'Histoire' },
  { en: 'Law', fr: 'Loi' },
  { en: 'Marriage', fr: 'Mariage' },
  { en: 'Nature and pets', fr: 'Nature et animaux de compagnie' },
  { en: 'Romance', fr: 'Romance' },
  { en: 'Ronin', fr: 'Rônin' },
  { en: 'Rumours', fr: 'Rumeurs' },
  { en: 'Scandals', fr: 'Scandales' },
  { en: 'Shintao', fr: 'Shintao' },
  { en: 'The winter court', fr: 'Cour d’hiver' },
]
