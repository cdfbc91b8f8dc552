import type { Generated } from 'kysely'
import type { Flag } from '../schema'

export interface CampaignTables {
  campaign: {
    id: Generated<number>
    name: string
    today: number
    usesL5r: Flag
    usesUsagi: Flag
    woundMultiplier: number
    oddDieBonus: Flag
    secondStrike: Flag
    combatReplacesDefense: Flag
    battleDiceExplode: Flag
    usagiLadder: 'slow' | 'published'
    studyRequired: 'none' | 'lore' | 'all' | 'list'
    studyFromRank: number
  }
  study_required_skills: { id: Generated<number>; skill: string }
  /** The chronicle's dated lines. They outlive their subject, so no foreign key holds it. */
  events: {
    id: Generated<number>
    day: number
    kind: string
    /** A `Value`, as JSON. */
    text: string
    subjectKind: string | null
    subjectId: number | null
    secret: Generated<Flag>
  }
  /** Never changed once written, and so left out of the undo history. */
  pictures: {
    id: Generated<number>
    type: 'image/webp' | 'image/png' | 'image/jpeg'
    bytes: Buffer
  }
}
