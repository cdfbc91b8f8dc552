import { toast } from '@/ui'
import { api } from './client'
import { t } from './language'

export async function undo(): Promise<void> {
  const { undone } = await api.history.undo()
  if (undone)
    toast(t('app.undone', { step: undone }), { action: { label: t('app.redo'), run: redo } })
  else toast(t('app.nothingToUndo'))
}

export async function redo(): Promise<void> {
  const { redone } = await api.history.redo()
  toast(redone ? t('app.redone', { step: redone }) : t('app.nothingToRedo'))
}

/** Says what was just done, and offers to undo it: deleting is undoable rather than confirmed. */
export function offerUndo(text: string): void {
  toast(text, { action: { label: t('app.undo'), run: undo } })
}
