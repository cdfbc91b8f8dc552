import { z } from 'zod'
import { Phrase } from '../../rules/phrase'
import { Refusal } from '../../rules/refusal'
import { connect } from '../connect'
import { checkIsSound } from '../damage'
import { storageReason } from '../sqliteFailure'
import { stampOf } from '../stamp'
import type { Occasion } from './catalogue'
import { takeBackup } from './take'

export interface Examination {
  path: string
  /** To back the file up as well, if it is sound. */
  backup?: { home: string; occasion: Occasion }
}

export const Verdict = z.object({
  /** The state of the file that was examined. */
  stamp: z.string(),
  sound: z.boolean(),
  /** Why the file is not sound; or, if it is, why it could not be backed up. */
  reason: Phrase.optional(),
})
export type Verdict = z.infer<typeof Verdict>

/** Reads the whole file, and so belongs in a worker while a window is open. */
export function examine({ path, backup }: Examination): Verdict {
  const verdict = { stamp: '', sound: false }
  try {
    verdict.stamp = stampOf(path)
    const sqlite = connect(path)
    try {
      checkIsSound(sqlite, path)
      verdict.sound = true
      if (backup) takeBackup(backup.home, { sqlite, path, stamp: verdict.stamp }, backup.occasion)
      return verdict
    } finally {
      sqlite.close()
    }
  } catch (error) {
    const reason = error instanceof Refusal ? error.reason : storageReason(error, path)
    if (!reason) throw error
    return { ...verdict, reason }
  }
}

const LOSSES = ['damaged', 'notACampaign', 'alteredSchema', 'missing'].map((key) => `file.${key}`)

/** Whether a backup is the remedy, as it is not for a file that is only busy, or newer. */
export function isLost({ reason }: Verdict): boolean {
  return LOSSES.includes(reason?.key ?? '')
}
