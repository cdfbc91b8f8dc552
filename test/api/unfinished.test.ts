import { copyFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { LONGEST_FORM } from '../../electron/api/characters/unfinished'
import { openCampaign } from '../support/campaign'

const NONE = { guided: null, pc: null, npc: null, template: null }

async function open() {
  const campaign = await openCampaign()
  const { api, home, path } = campaign
  const keep = (form, fields) =>
    api.characters.keepUnfinished({ path, form, unfinished: fields && JSON.stringify(fields) })
  const fileOf = (form) =>
    join(
      home,
      readdirSync(home, { recursive: true }).find((name) => name.endsWith(`${form}.json`)),
    )
  return { ...campaign, keep, fileOf }
}

test('each form outlives a restart, outside the campaign and its history, until discarded', async () => {
  const { api, keep, restart, dump } = await open()
  const before = dump()
  const guided = { step: 'skills', who: { name: 'Aki', player: 'Zoé' } }
  await keep('guided', guided)
  // More than a character may have: the form holds it until the GM is told.
  await keep('npc', { name: 'Oni', xpEarned: 1e9 })
  await restart()
  expect(await api.characters.unfinished()).toEqual({
    ...NONE,
    guided: { fields: guided, whole: true },
    npc: { fields: { name: 'Oni', xpEarned: 1e9 }, whole: true },
  })
  expect(dump()).toEqual(before)
  for (const form of ['guided', 'npc', 'pc']) await keep(form, null)
  expect(await api.characters.unfinished()).toEqual(NONE)
})

test('a form follows its campaign when the file moves, and is not shared with a copy', async () => {
  const { api, keep, home, path, backend } = await open()
  const { session } = backend()
  await keep('pc', { name: 'Ben' })
  session.close()
  copyFileSync(path, join(home, 'copy.gunbai'))
  session.open(join(home, 'copy.gunbai'))
  await expect(keep('pc', { name: 'Late' })).rejects.toThrow('no longer open')
  expect(await api.characters.unfinished()).toEqual(NONE)
  renameSync(path, join(home, 'moved.gunbai'))
  session.open(join(home, 'moved.gunbai'))
  expect((await api.characters.unfinished()).pc.fields).toEqual({ name: 'Ben' })
})

test('a form past the limit is refused, and the last one stays', async () => {
  const { api, keep } = await open()
  const name = '刀'.repeat(LONGEST_FORM - '{"name":""}'.length)
  await keep('pc', { name })
  await expect(keep('pc', { name: `${name}x` })).rejects.toThrow(/unfinished sheet.*500,000/)
  expect((await api.characters.unfinished()).pc.fields.name).toBe(name)
})

test.each([
  ['cut short', '{"name":"Be', {}],
  ['empty', '', {}],
  ['no object', '[1]', {}],
  ['too large', JSON.stringify({ name: 'x'.repeat(4 * LONGEST_FORM) }), {}],
  ['of another shape', '{"name":"Ben","traits":[2],"zeni":"3"}', { name: 'Ben' }],
  ['with unknown fields', '{"name":"Ben","horse":1,"constructor":1}', { name: 'Ben' }],
])('a file that is %s gives what can be read, and says so', async (_, text, fields) => {
  const { api, keep, fileOf } = await open()
  await keep('pc', { name: 'Ben' })
  writeFileSync(fileOf('pc'), text)
  expect(await api.characters.unfinished()).toEqual({ ...NONE, pc: { fields, whole: false } })
})

test('a family, school or skill deleted meanwhile leaves the form, and the rest stays', async () => {
  const { api, keep } = await open()
  const { id: family } = await api.tables.saveFamily({ name: 'Ashi' })
  const { id: school } = await api.tables.saveSchool({ name: 'Reed', freeSkills: 1 })
  const { id: skill } = await api.tables.saveSkill({ name: 'Kites', trait: 'agility' })
  const origin = { clan: 'crane', family, school }
  const battle = { skill: 'battle', rank: 2, emphases: '' }
  await keep('pc', { origin, skills: [{ ...battle, skill }, battle] })
  await keep('guided', {
    origin,
    chosen: ['hunting'],
    wishes: {
      traits: { void: 1 },
      skills: { [skill]: 1, battle: 2 },
      emphases: { [skill]: ['A'] },
    },
  })
  await keep('npc', { arms: { weapons: ['musket', 'yari'], armor: 'plate' } })
  expect(await api.characters.unfinished()).toMatchObject({
    pc: { whole: true, fields: { origin } },
    guided: { whole: true, fields: { chosen: ['hunting'] } },
    npc: { whole: false, fields: { arms: { weapons: ['yari'], armor: null } } },
  })

  for (const [table, id] of Object.entries({ families: family, schools: school, skills: skill }))
    await api.tables.remove({ table, id })
  const { pc, guided } = await api.characters.unfinished()
  const left = { clan: 'crane', family: null, school: null }
  expect(pc).toEqual({ whole: false, fields: { origin: left, skills: [battle] } })
  expect(guided.fields).toEqual({
    origin: left,
    chosen: [],
    wishes: { traits: { void: 1 }, skills: { battle: 2 }, emphases: {} },
  })
})
