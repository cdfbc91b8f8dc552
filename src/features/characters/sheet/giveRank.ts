import { api, CallError, type InputOf } from '@/app'
import { toast } from '@/ui'

/** Saves a rank from its field. A refused one goes back at once: a sheet shows no rank it lacks. */
export async function giveRank(change: InputOf<typeof api.characters.update>): Promise<void> {
  try {
    await api.characters.update(change)
  } catch (error) {
    if (!(error instanceof CallError) || error.failure.kind !== 'refused') throw error
    toast(error.message, { tone: 'error' })
    throw new CallError({ ...error.failure, kind: 'cancelled' })
  }
}
