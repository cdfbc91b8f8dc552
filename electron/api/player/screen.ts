import { z } from 'zod'
import type { CampaignFile } from '../../db/campaignFile'
import { fromJson } from '../../db/json'
import { loadOwnNames } from '../../db/ownTables'
import type { Db } from '../../db/schema'
import { EncounterEvent } from '../../rules/encounter/event'
import type { Phrase, Value } from '../../rules/phrase'
import { Refusal, refuse } from '../../rules/refusal'
import { loadEncounter, started, type Started } from '../encounters/stored'
import { Id, Nothing } from '../frame/inputs'
import { forPlayers, query, sessionMethod } from '../frame/method'
import { readPreferences } from '../frame/preferences'

const LINES_SHOWN = 8

/** What is on show belongs to the sitting, not to the campaign: it is neither saved nor undone. */
const followed = new WeakMap<CampaignFile, number>()

/** All that the players get. No roll's terms, TN or chance is in it, and no NPC's pool. */
export interface Shown {
  kind: string
  stage: Phrase
  ask: Phrase | null
  actor: Value | null
  rolls: { who: Value; label: Value; pool: Value }[]
  view: unknown
  lines: (Pick<EncounterEvent, 'text' | 'tone'> & { id: number })[]
}

/** Null blanks the player screen. */
export const follow = sessionMethod(z.object({ id: Id.nullable() }), (session, { id }) => {
  const file = session.current()
  if ((followed.get(file) ?? null) === id) return
  if (id === null) followed.delete(file)
  else followed.set(file, id)
  session.announce({ event: 'changed', tables: [] })
})

export const surroundings = forPlayers(
  sessionMethod(Nothing, ({ home, path }) => {
    const { language, theme } = readPreferences(home)
    return { language, theme, open: path !== undefined }
  }),
)

/** A draft shows nothing of itself: the players see the encounter around it, if there is one. */
async function onShow(db: Db, id: number | undefined): Promise<Started | undefined> {
  if (id === undefined) return undefined
  const row = await db
    .selectFrom('encounters')
    .select(['status', 'parentId'])
    .where('id', '=', id)
    .executeTakeFirst()
  const shownId = row?.status === 'draft' ? row.parentId : row && id
  if (!shownId) return undefined
  try {
    return started(await loadEncounter(db, shownId))
  } catch (error) {
    // The reason would quote the stored state.
    if (error instanceof Refusal) refuse('encounter.cannotShow')
    throw error
  }
}

async function shownOf(db: Db, { row, resolver, state }: Started): Promise<Shown> {
  const { stage, ask, actor = null, secret, rolls } = resolver.prompt(state)
  const lines = await db
    .selectFrom('encounter_events')
    .select(['id', 'event'])
    .where('encounterId', '=', row.id)
    .where('secret', '=', 0)
    .orderBy('id', 'desc')
    .limit(LINES_SHOWN)
    .execute()
  return {
    kind: row.kind,
    stage,
    ...(secret ? { ask: null, actor: null } : { ask, actor }),
    rolls: rolls
      .filter((roll) => roll.player && !roll.secret)
      .map(({ who, label, cup }) => ({ who, label, pool: cup.pool })),
    view: resolver.publicView(state),
    lines: lines.map(({ id, event }) => {
      const { text, tone } = fromJson(EncounterEvent, event)
      return { id, text, tone }
    }),
  }
}

export const screen = forPlayers(
  query(Nothing, async ({ db, file, campaign, today }) => {
    const encounter = await onShow(db, followed.get(file))
    return {
      campaign: campaign.name,
      today,
      ownNames: await loadOwnNames(db),
      encounter: encounter ? await shownOf(db, encounter) : null,
    }
  }),
)
