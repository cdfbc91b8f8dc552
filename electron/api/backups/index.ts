import { backupsOn, shown } from '../../db/backups/catalogue'
import { Nothing } from '../frame/inputs'
import { published, sessionMethod } from '../frame/method'

export { rescue, restore } from './restore'

export const list = published(
  'The campaign’s backups, latest first. Each `file` is a whole campaign; `at` is in milliseconds since 1970.',
  sessionMethod(Nothing, ({ keeper: { shelf } }) => ({
    folder: shelf,
    backups: backupsOn(shelf).map(shown),
  })),
)

export const create = published(
  'Checks the campaign’s file and backs it up now.',
  sessionMethod(Nothing, async (session) => {
    session.current()
    await session.keeper.secure('manual')
  }),
)

/** Examines the file's pages. If they are damaged, the app leaves the campaign and offers a backup. */
export const examine = sessionMethod(Nothing, async (session) => {
  session.current()
  await session.keeper.secure()
})

/** What the GM should be told without asking. */
export const status = sessionMethod(Nothing, (session) => ({
  failure: session.path ? session.keeper.failure : null,
  replacements: session.replacements,
}))
