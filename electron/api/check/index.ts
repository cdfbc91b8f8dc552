import { damageIn } from '../../db/damage'
import { phrase, type Phrase } from '../../rules/phrase'
import { Nothing } from '../frame/inputs'
import { published, readingJob } from '../frame/method'
import { checkLoads, type Check, type Checking } from './checking'

const CHECKS = import.meta.glob<Check>('../*/check.ts', { import: 'default' })

/** Of each kind of finding; the rest are counted. */
const MOST_TOLD = 50

function checkReferences({ file, fault }: Checking): void {
  const dangling = file.sqlite.prepare<[], { table: string; rowid: number; parent: string }>(
    'PRAGMA foreign_key_check',
  )
  for (const { table, rowid, parent } of dangling.iterate())
    fault(phrase('check.dangling', { table, id: String(rowid), parent }))
}

function abridged(findings: Phrase[]): Phrase[] {
  const count = findings.length - MOST_TOLD
  return count > 0 ? [...findings.slice(0, MOST_TOLD), phrase('check.more', { count })] : findings
}

export const run = published(
  'Checks the file and what it holds. `ok` is false if there are `faults`; `warnings` are game limits that were passed.',
  readingJob(Nothing, async ({ progress, ...reading }) => {
    const faults = damageIn(reading.file.sqlite).map((detail) => phrase('check.damage', { detail }))
    const warnings: Phrase[] = []
    const checking: Checking = {
      ...reading,
      fault: (finding) => void faults.push(finding),
      warn: (finding) => void warnings.push(finding),
    }
    // What damaged pages hold means nothing.
    const damaged = faults.length > 0
    if (!damaged) {
      checkReferences(checking)
      const checks = Object.entries(CHECKS)
      for (const [index, [path, load]] of checks.entries()) {
        progress((index + 1) / (checks.length + 1))
        const check = await load()
        await checkLoads(checking, path.split('/')[1] ?? path, () => check(checking))
      }
    }
    return {
      ok: faults.length === 0,
      damaged,
      faults: abridged(faults),
      warnings: abridged(warnings),
    }
  }),
)
