import { z } from 'zod'
import { loadCharacter, loadParty } from '../../db/samurai'
import { Day } from '../../rules/calendar/calendar'
import { StandingKind, STANDINGS } from '../../rules/character/standing'
import { phrase } from '../../rules/phrase'
import { refuse } from '../../rules/refusal'
import { addStanding, pointsOf } from '../characters/standing'
import { Id, Line } from '../frame/inputs'
import { mutation, published } from '../frame/method'
import { addXpLine, loadPlayerCharacter, overspent } from './xp'

const Award = z.object({
  characterIds: z.array(Id).min(1).max(500).optional(),
  xp: z.int().min(-100_000).max(100_000).default(0),
  /** In ranks, as it is written: 0.3, or −1.2. */
  standing: z.partialRecord(StandingKind, z.number().min(-10).max(10).multipleOf(0.1)).default({}),
  reason: Line.default(''),
  day: Day.optional(),
})

export const award = published(
  'Gives XP, standing (in ranks: 0.3) or both to some characters, or to the active party when none is named.',
  mutation(Award, async (writing, { characterIds, xp, standing, reason, day }) => {
    const { db, limit } = writing
    const points = pointsOf(standing)
    const kinds = STANDINGS.filter((kind) => points[kind])
    if (xp === 0 && kinds.length === 0) refuse('character.emptyAward')
    const ids = [...new Set(characterIds ?? (await loadParty(db)).map(({ id }) => id))]
    if (ids.length === 0) refuse('character.noParty')

    const names = []
    for (const characterId of ids) {
      names.push((await (xp === 0 ? loadCharacter : loadPlayerCharacter)(db, characterId)).name)
      const what = phrase('character.line.award')
      if (xp !== 0)
        await addXpLine(writing, { characterId, kind: 'award', amount: xp, what, reason, day })
      if (xp < 0) limit(...(await overspent(db, characterId)))
      for (const kind of kinds)
        await addStanding(writing, { characterId, kind, points: points[kind] ?? 0, reason, day })
    }

    const gains = kinds.map((kind) =>
      phrase((points[kind] ?? 0) > 0 ? 'character.line.gain' : 'character.line.loss', {
        standing: phrase(`game.standing.${kind}`),
        amount: { points: Math.abs(points[kind] ?? 0) },
      }),
    )
    if (xp !== 0) gains.unshift(phrase('character.line.xp', { xp: { signed: xp } }))
    const told = phrase('character.labelled', { label: names, what: gains })
    await writing.chronicle({
      kind: xp === 0 ? 'standing' : 'xp',
      text: reason ? phrase('character.because', { what: told, reason }) : told,
      subject: ids.length === 1 && ids[0] ? { kind: 'character', id: ids[0] } : undefined,
      day,
    })
    writing.did(phrase('character.did.award', { gains }))
    return { characterIds: ids }
  }),
)
