import { z } from 'zod'
import { FORMAT_VERSION } from '../../db/migrate'
import { refuse } from '../../rules/refusal'
import { LIMITS } from '../limits'
import { bracketsOf, isRecord, shaped } from '../reading/json'

export const ARCHIVE_FORMAT = 'gunbai'
export const PARTS = ['character', 'library', 'army'] as const
export type Part = (typeof PARTS)[number]

export type Stored = string | number | Buffer | null
export type StoredRow = Record<string, Stored>
export type Rows = Map<string, StoredRow[]>

/** Leaves room for ids to be moved past another campaign's, and to stay exact. */
export const HIGHEST_ID = 2 ** 46

const Archive = z.object({
  /** That of the campaign file: an older one is read into its own schema, then migrated. */
  version: z.int().min(1),
  holds: z.enum(['campaign', ...PARTS]),
  tables: z.record(z.string(), z.array(z.custom<Record<string, unknown>>(isRecord))),
  /** The last id given out in each table, so that what was deleted is never taken for something new. */
  lastIds: z.record(z.string(), z.int().min(0).max(HIGHEST_ID)).default({}),
})
export type Archive = z.infer<typeof Archive>

export function readArchive(json: Record<string, unknown>): Archive {
  const { version } = shaped(Archive.pick({ version: true }), json)
  if (version > FORMAT_VERSION) refuse('imports.newerExport', { version, known: FORMAT_VERSION })
  return shaped(Archive, json)
}

/** The levels of an export that stand above a value. */
const ABOVE = 4

/** Text is nested as JSON only if writing it out again gives the very same text. */
export function nested(value: Stored): unknown {
  if (Buffer.isBuffer(value)) return value.toString('base64')
  if (typeof value !== 'string' || !/^[[{]/.test(value)) return value
  if (bracketsOf(value, LIMITS.nesting).depth > LIMITS.nesting - ABOVE) return value
  try {
    const parsed: unknown = JSON.parse(value)
    return JSON.stringify(parsed) === value ? parsed : value
  } catch {
    return value
  }
}

function block(open: string, lines: string[], close: string, indent: string): string {
  if (lines.length === 0) return open + close
  return `${open}\n${lines.map((line) => `${indent}  ${line}`).join(',\n')}\n${indent}${close}`
}

/** One row to a line and no date, so that two exports can be compared line by line. */
export function writeArchive(
  holds: Archive['holds'],
  rows: Rows,
  lastIds: Archive['lastIds'],
): string {
  const line = (row: StoredRow): string =>
    `{ ${Object.entries(row)
      .map(([column, value]) => `"${column}": ${JSON.stringify(nested(value))}`)
      .join(', ')} }`
  const tables = [...rows].map(([table, all]) => block(`"${table}": [`, all.map(line), ']', '    '))
  const head = Object.entries({ format: ARCHIVE_FORMAT, version: FORMAT_VERSION, holds })
  const fields = [
    ...head.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`),
    block('"tables": {', tables, '}', '  '),
    `"lastIds": ${JSON.stringify(lastIds)}`,
  ]
  return `${block('{', fields, '}', '')}\n`
}
