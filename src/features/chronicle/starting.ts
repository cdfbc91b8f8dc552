import { api, router, t } from '@/app'
import { PLACES } from '@/features/search/places'

export async function startSession(): Promise<void> {
  await router.push(PLACES.session.route(await api.chronicle.addSession({})))
}

export async function startNote(): Promise<void> {
  const note = await api.chronicle.addNote({ title: t('chronicle.note.untitled') })
  await router.push(PLACES.note.route(note))
}
