import { Nothing } from '../frame/inputs'
import { mutation, published, query } from '../frame/method'

export const undo = published(
  'Undoes the latest change. `undone` names it, and is null when there is none.',
  mutation(Nothing, ({ file }) => ({ undone: file.history.travel('undo') })),
)

export const redo = published(
  'Redoes the latest change that was undone. `redone` names it, and is null when there is none.',
  mutation(Nothing, ({ file }) => ({ redone: file.history.travel('redo') })),
)

export const next = query(Nothing, ({ file }) => ({
  undo: file.history.next('undo'),
  redo: file.history.next('redo'),
}))
