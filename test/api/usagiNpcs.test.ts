import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaign'

const traits = { body: 8, speed: 6, mind: 6, will: 4, career: 6 }

/** Rats act first, then Hana and any guards. Only those named in `focused` start with focus. */
async function ambush({ focused = [], guards = 0, hana = 'b' } = {}) {
  const { api, forced } = await openCampaign({ games: ['usagi'] })
  const { encounters, usagi } = api
  const hero = await forced.usagi.create({ name: 'Hana', traits })
  await usagi.update({ id: hero.id, hitsToFall: 20 })
  const { id } = await encounters.create({ kind: 'usagi', name: 'Ambush' })
  await encounters.configure({ id, setup: { difficulty: '4 3' } })
  const add = (faction, more) => usagi.addFighters({ encounterId: id, faction, ...more })
  await add(hana, { ids: [hero.id] })
  await add(hana === 'b' ? 'a' : 'b', { extras: { name: 'Rat', count: 2, hitsToFall: 10 } })
  if (guards) await add(hana, { extras: { name: 'Guard', count: guards, hitsToFall: 10 } })
  await encounters.start({ id })
  const get = () => encounters.get({ id })
  for (const { key, who } of (await get()).prompt.rolls)
    await encounters.roll({ id, key, typed: focused.includes(who) ? '5' : '4' })
  const move = (one) => encounters.move({ id, move: one })
  return {
    api,
    id,
    get,
    move,
    hero: `sheet-${hero.id}`,
    play: () => encounters.rollNpcTurns({ id }),
  }
}

test('an NPC attacks, and the player is left to choose the defence and to roll it', async () => {
  const { get, move, play } = await ambush()
  await play()
  expect((await get()).view).toMatchObject({
    stage: 'defence',
    awaitsNpc: false,
    exchange: { attacker: 'Rat 1', defender: 'Hana' },
  })
  await expect(play()).rejects.toThrow('refused')
  await move({ type: 'defend', defence: 'dodge' })
  await play()
  expect((await get()).prompt.rolls).toMatchObject([{ who: 'Hana', key: 'defence' }])
})

test('NPCs fight each other up to a player’s turn, and one step back or one undo takes it back', async () => {
  const { api, id, get, play } = await ambush({ guards: 1 })
  const before = await get()
  for (const takeBack of [() => api.encounters.stepBack({ id }), () => api.history.undo()]) {
    const { events } = await play()
    expect(events.filter(({ roll }) => roll)).toHaveLength(4)
    expect(await get()).toMatchObject({ prompt: { actor: 'Hana' }, view: { stage: 'turn' } })
    await takeBack()
    expect((await get()).view).toEqual(before.view)
  }
})

test('it waits before each attack that a focused player could interrupt', async () => {
  const { get, play } = await ambush({ guards: 1, focused: ['Hana'] })
  for (const attacker of ['Rat 1', 'Rat 2']) {
    await play()
    const { view, prompt } = await get()
    expect(view).toMatchObject({ stage: 'defence', exchange: { attacker, defender: 'Guard' } })
    expect(prompt.actions.at(-1).move).toMatchObject({ type: 'interrupt' })
  }
})

test('a focused NPC cuts into a player’s attack, unless the GM has chosen its defence', async () => {
  const { api, id, get, move, play } = await ambush({ hana: 'a', focused: ['Rat 1'] })
  await expect(play()).rejects.toThrow('refused')
  await move({ type: 'attack', target: 'extra-1' })
  await play()
  expect((await get()).view.exchange).toMatchObject({ attacker: 'Rat 1', defender: 'Hana' })
  await api.encounters.stepBack({ id })
  await move({ type: 'defend', defence: 'parry' })
  await play()
  expect(await get()).toMatchObject({
    view: { exchange: { attacker: 'Hana', defences: [{ defence: 'parry' }] } },
    prompt: { rolls: [{ who: 'Hana' }] },
  })
})

test('with no player left, it plays one round at a time', async () => {
  const { get, move, play, hero } = await ambush({ guards: 1 })
  await move({ type: 'leave', who: hero })
  for (const round of [2, 3]) {
    await play()
    const { view, prompt } = await get()
    expect([view.stage, prompt.stage.values]).toEqual(['initiative', { round }])
  }
})
