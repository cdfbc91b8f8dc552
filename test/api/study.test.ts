import { describe, expect, test } from 'vitest'
import { loadSamurai } from '../../electron/db/samurai'
import { DEFAULT_HOUSE_RULES } from '../../electron/rules/houseRules'
import { openCampaign } from '../support/campaign'
import { openLibrary } from '../support/library'

describe('readings and rights', () => {
  test('each reading allows one rank in each skill, up to the book’s rank', async () => {
    const { api, log, buy, characterId } = await openLibrary()
    await log(99.75)
    await expect(buy('battle')).rejects.toThrow('limit: This purchase in Battle needs 0.25')
    await log(0.25)
    await buy('battle')
    await buy('lore_history')
    await expect(buy('battle')).rejects.toThrow('needs 100')
    await expect(buy('kenjutsu')).rejects.toThrow('does not teach Kenjutsu')
    await log(500)
    expect(await api.study.rights({ characterId })).toMatchObject([
      { skill: 'battle', upTo: 3, left: 2, emphases: ['Skirmish'] },
    ])
    await expect(buy('lore_history')).rejects.toThrow('only up to rank 1')
  })

  test('an emphasis costs no reading, is known in both languages, and must be listed', async () => {
    const { log, buy } = await openLibrary()
    await log(100)
    await buy('battle')
    await expect(buy('battle', { emphasis: 'Mass Combat' })).rejects.toThrow(
      'does not teach the emphasis',
    )
    await buy('battle', { emphasis: 'escarmouche' })
  })

  test('a veteran’s used ranks count against the readings', async () => {
    const { api, log, characterId } = await openLibrary()
    await expect(
      log(150, { opening: true, used: [{ skill: 'battle', ranks: 2 }] }),
    ).rejects.toThrow('limit: More ranks')
    await log(250, { opening: true, used: [{ skill: 'battle', ranks: 1 }] })
    expect(
      (await api.study.rights({ characterId })).find(({ skill }) => skill === 'battle').left,
    ).toBe(1)
  })

  test('nothing that a purchase rests on goes without an override', async () => {
    const { api, forced, log, buy, bookId } = await openLibrary()
    const { id } = await log(130)
    await buy('battle')
    const line = { ledger: 'study', id }
    await api.ledgers.amend({ ...line, amount: '100' })
    await expect(api.ledgers.amend({ ...line, amount: '99,75' })).rejects.toThrow(
      'limit: Aki bought Battle',
    )
    await expect(api.ledgers.amend({ ...line, voided: true })).rejects.toThrow(
      'limit: Aki bought Battle',
    )
    await expect(api.library.updateBook({ id: bookId, thoroughness: 3 })).rejects.toThrow(
      'limit: Aki bought Battle',
    )
    await expect(api.library.updateBook({ id: bookId, teaches: [] })).rejects.toThrow(
      'limit: What Aki bought',
    )
    await forced.ledgers.amend({ ...line, voided: true })
    await api.ledgers.amend({ ...line, reason: 'A mistake' })
  })

  test('the finder counts hours logged and ranks bought', async () => {
    const { api, log, buy, characterId, bookId } = await openLibrary()
    const long = await api.library.addBook({
      title: 'Long',
      thoroughness: 5,
      teaches: [{ skill: 'battle', rank: 5 }],
    })
    await log(140)
    await buy('battle')
    const goal = { characterId, skill: 'battle', rank: 4 }
    expect((await api.study.findBooks(goal)).route).toMatchObject({
      hours: 160 + 250,
      xp: 2 + 3 + 4,
      legs: [
        { bookId, readings: 2 },
        { bookId: long.id, atHand: false },
      ],
    })
    expect((await api.study.findBooks({ ...goal, onlyAtHand: true })).route).toBeNull()
  })
})

describe('books', () => {
  test('an author is held to the skill, to Teaching and to known emphases; a name is not', async () => {
    const { api, person } = await openLibrary()
    const characterId = await person('Sensei', { kind: 'npc', skills: { battle: 5, teaching: 3 } })
    const write = (rank, emphases = [], more = []) =>
      api.library.addBook({
        title: 'T',
        thoroughness: 1,
        authors: [{ characterId }, ...more],
        teaches: [{ skill: 'battle', rank, emphases }],
      })
    await expect(write(4)).rejects.toThrow('up to rank 3, not 4')
    await expect(write(3, ['Skirmish'])).rejects.toThrow('limit: No author')
    await write(9, ['Skirmish'], ['A stranger'])
    const { id } = await write(3)
    await api.characters.remove({ id: characterId })
    expect((await api.library.book({ id })).authors).toEqual([
      { characterId: null, name: 'Sensei' },
    ])
  })

  test('a rare book serves whoever holds it and has the advantage', async () => {
    const { api, db, person, characterId, bookId, copyId } = await openLibrary()
    const scholar = await person('Bo', {
      entries: [{ kind: 'advantage', name: 'Héritage : Nemuranai' }],
    })
    const sources = async (id) =>
      (await loadSamurai({ db: db(), house: DEFAULT_HOUSE_RULES }, id)).effects.map(
        ({ source }) => source,
      )
    await api.library.updateBook({
      id: bookId,
      rare: true,
      modifiers: [{ target: 'armorTn', flat: 2 }],
    })
    await api.library.updateCopy({ id: copyId, ownerId: scholar })
    expect(await sources(scholar)).toEqual(['Fords'])
    await api.library.lend({ copyId, borrowerId: characterId })
    expect([await sources(scholar), await sources(characterId)]).toEqual([[], []])
    expect((await api.study.reader({ characterId })).rareBooks).toMatchObject([{ active: false }])
  })

  test('a copy is paid at the price of its quality', async () => {
    const { api, bookId } = await openLibrary()
    const order = { bookId, grade: 'superior', paidBy: { characterId: null } }
    await expect(api.library.addCopy(order)).rejects.toThrow(/^limit: .*10\skoku/)
    await expect(api.library.addCopy({ ...order, grade: 'legendary' })).rejects.toThrow(
      'has no price',
    )
  })

  test('a copy is at hand unless someone else has it or its library is out of reach', async () => {
    const { api, person, characterId, bookId, copyId } = await openLibrary()
    const atHand = async () => (await api.study.plan({ characterId })).queue[0].atHand
    await api.study.enqueue({ characterId, bookIds: [bookId] })
    expect(await atHand()).toBe(true)
    await api.library.lend({ copyId, borrowerId: await person('Bo') })
    expect(await atHand()).toBe(false)
    await expect(api.library.lend({ copyId, borrowerId: characterId })).rejects.toThrow(
      'already lent to Bo',
    )
    await api.library.takeBack({ copyId })
    const { id: libraryId } = await api.library.addPlace({ name: 'Far', withinReach: false })
    await api.library.updateCopy({ id: copyId, libraryId })
    expect(await atHand()).toBe(false)
    await api.library.lend({ copyId, borrowerId: characterId })
    expect(await atHand()).toBe(true)
  })

  test('a loan passes to an heir, and ends if the heir owns the copy', async () => {
    const { api, person, characterId, bookId, copyId } = await openLibrary()
    const heirId = await person('Bo')
    const own = await api.library.addCopy({ bookId, ownerId: heirId })
    for (const id of [copyId, own.id])
      await api.library.lend({ copyId: id, borrowerId: characterId })
    await api.characters.bequeath({ id: characterId, heirs: [{ kind: 'loans', heirId }] })
    expect(await api.library.loans()).toMatchObject([{ copyId, borrower: 'Bo' }])
  })

  test('deleting a book keeps the ranks bought, and undo brings everything back', async () => {
    const { api, dump, log, buy, characterId, bookId, copyId } = await openLibrary()
    await log(100)
    await buy('battle')
    await api.library.lend({ copyId, borrowerId: characterId })
    await api.study.enqueue({ characterId, bookIds: [bookId] })
    const before = dump()
    await api.library.removeBook({ id: bookId })
    expect(dump().xp_lines.at(-1)).toMatchObject({ subject: 'battle', voided: 0, bookId: null })
    await api.history.undo()
    expect(dump()).toEqual(before)
  })

  test('search ignores case and accents, and takes % as text', async () => {
    const { api } = await openLibrary()
    await api.library.addBook({ title: 'Été', thoroughness: 1, authors: ['Zoé'] })
    const found = async (search) => (await api.library.books({ search })).map(({ title }) => title)
    expect([await found('ETE'), await found('zoe'), await found('%')]).toEqual([
      ['Été'],
      ['Été'],
      [],
    ])
  })
})

test('bad input names its cause and changes nothing', async () => {
  const { api, dump, log, characterId } = await openLibrary()
  const { id } = await log(1)
  const before = dump()
  await expect(api.library.addBook({ title: 'T', thoroughness: 11 })).rejects.toThrow(
    'The thoroughness must be at most 10',
  )
  await expect(log(-3)).rejects.toThrow('The number of hours must be more than 0')
  await expect(log(1.1)).rejects.toThrow('multiple of 0.25')
  await expect(log(1, { bookId: 99 })).rejects.toThrow('No book has the id 99')
  await expect(api.study.setPlan({ characterId, hoursPerDay: 25 })).rejects.toThrow('at most 24')
  await expect(api.ledgers.amend({ ledger: 'study', id, amount: '-2' })).rejects.toThrow(
    'more than 0',
  )
  expect(dump()).toEqual(before)
})

test('the sample has five plans under way and one right waiting', async () => {
  const { api } = await openCampaign({ sample: true })
  expect(await api.study.plans()).toHaveLength(5)
  expect(await api.study.waiting()).toMatchObject([{ name: 'Akodo Michiyo', skills: ['battle'] }])
})
