import type { Generated } from 'kysely'
import type { Grade } from '../../rules/equipment/grades'
import type { Flag, LedgerColumns } from '../schema'

declare module '../schema' {
  interface Tables {
    books: {
      id: Generated<number>
      title: string
      /** As the GM writes it: a year, a reign, "unknown". */
      published: Generated<string>
      theme: Generated<string>
      thoroughness: number
      volumes: Generated<number>
      notes: Generated<string>
      rare: Generated<Flag>
      /** A rare book's abilities: `Modifiers`, as JSON. */
      modifiers: Generated<string>
    }
    /** The name stays when the character is deleted. */
    book_authors: {
      id: Generated<number>
      bookId: number
      characterId: number | null
      name: string
    }
    book_skills: { id: Generated<number>; bookId: number; skill: string; rank: number }
    book_emphases: { id: Generated<number>; bookId: number; skill: string; emphasis: string }
    libraries: { id: Generated<number>; name: string; withinReach: Generated<Flag> }
    /** In a library, in a character's pack, or with neither in the party's baggage. */
    copies: {
      id: Generated<number>
      bookId: number
      libraryId: number | null
      ownerId: number | null
      grade: Generated<Grade>
    }
    loans: {
      id: Generated<number>
      copyId: number
      borrowerId: number
      lentDay: number
      dueDay: number | null
    }
    /** In quarter hours. */
    study_lines: LedgerColumns & { characterId: number; bookId: number }
    /** Ranks that a veteran had bought from a book before the campaign was kept here. */
    used_rights: {
      id: Generated<number>
      characterId: number
      bookId: number
      skill: string
      ranks: number
    }
    study_plans: {
      id: Generated<number>
      characterId: number
      quartersPerDay: number
      firstDay: number
      paused: Generated<Flag>
    }
    /** A plan's queue, in the order of the ids. */
    planned_readings: { id: Generated<number>; characterId: number; bookId: number }
  }
}
