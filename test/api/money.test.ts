import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { openArmoury } from '../support/armoury'

const ledger = 'purse'

test('spending more than a purse holds is a limit that the GM can override', async () => {
  const { api, forced, aki, balances } = await openArmoury()
  const spending = { characterId: aki, amount: '-10k 1z' }
  await expect(api.money.add(spending)).rejects.toThrow(/limit: Aki would be 1.zeni short/)
  expect(await balances()).toEqual([0, 500, 500])
  await forced.money.add(spending)
  expect(await balances()).toEqual([0, -1, 500])
})

test('a stipend pays each active player character, and is undone in one step', async () => {
  const { api, balances } = await openArmoury()
  const npc = await api.characters.create({ name: 'Guard', kind: 'npc' })
  await api.money.stipend({ amount: '1,5 koku' })
  expect(await balances()).toEqual([0, 575, 575])
  expect((await api.money.balance({ characterId: npc.id })).zeni).toBe(0)
  await api.history.undo()
  expect(await balances()).toEqual([0, 500, 500])
})

test('a gift to oneself, to nobody, of nothing or of a negative amount is refused', async () => {
  const { api, aki, ben } = await openArmoury()
  const give = (toId, amount) => api.money.give({ fromId: aki, toId, amount })
  await expect(give(aki, 5)).rejects.toThrow('another purse')
  await expect(give(999, 5)).rejects.toThrow('No character has the id 999')
  await expect(give(ben, 0)).rejects.toThrow('cannot be zero')
  await expect(give(ben, '-1k')).rejects.toThrow('cannot be negative')
})

test('amending one half of a transfer moves the other, and warns if that overdraws it', async () => {
  const { api, aki, ben, balances } = await openArmoury()
  await api.money.give({ fromId: aki, toId: ben, amount: '2k' })
  const [{ id }] = await api.ledgers.lines({ ledger, ownerId: ben })
  await api.ledgers.amend({ ledger, id, amount: '3k' })
  expect(await balances()).toEqual([0, 350, 650])
  await expect(api.ledgers.amend({ ledger, id, amount: '11k' })).rejects.toThrow('Aki would be')
  await api.ledgers.amend({ ledger, id, voided: true })
  expect(await balances()).toEqual([0, 500, 500])
})

test('no run of gifts, sales and corrections creates or loses a zeni or an item, and all of it undoes', async () => {
  const { api, forced, aki, ben, balances, dump } = await openArmoury()
  const holders = [null, aki, ben]
  const ids = []
  for (const ownerId of holders) ids.push((await api.items.create({ base: 'yari', ownerId })).id)
  const opening = dump().purse_lines.length
  const start = dump()

  const step = fc.record({
    deed: fc.constantFrom('pay', 'give', 'sell', 'amend', 'void'),
    from: fc.nat(2),
    shift: fc.constantFrom(1, 2),
    pick: fc.nat(50),
    zeni: fc.integer({ min: 1, max: 900 }),
  })
  async function play({ deed, from, shift, pick, zeni }) {
    const after = (holder) => holders[(holders.indexOf(holder) + shift) % 3]
    const { id, ownerId } = await api.items.get({ id: ids[from] })
    const lines = dump().purse_lines.slice(opening)
    const line = lines[pick % lines.length]
    if (deed === 'give') return forced.items.give({ id, toId: after(ownerId) })
    if (deed === 'sell') return forced.items.sell({ id, buyerId: after(ownerId), price: zeni })
    if (deed === 'amend' && line)
      return forced.ledgers.amend({
        ledger,
        id: line.id,
        amount: `${zeni}z`,
        reason: `${line.reason}.`,
      })
    if (deed === 'void' && line)
      return forced.ledgers.amend({ ledger, id: line.id, voided: !line.voided })
    return forced.money.give({ fromId: holders[from], toId: after(holders[from]), amount: zeni })
  }

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async (steps) => {
      for (const one of steps) {
        await play(one)
        expect((await balances()).reduce((sum, zeni) => sum + zeni)).toBe(1000)
        const owned = await Promise.all(holders.map((ownerId) => api.items.list({ ownerId })))
        expect(
          owned
            .flat()
            .map(({ id }) => id)
            .sort(),
        ).toEqual(ids)
      }
      for (let left = steps.length; left > 0; left--) await api.history.undo()
      expect(dump()).toEqual(start)
    }),
    { numRuns: 12 },
  )
})

test('an heir receives the purse and the gear, put away', async () => {
  const { api, aki, ben, balances } = await openArmoury()
  const { id } = await api.items.create({ base: 'heavy_armor', ownerId: aki, place: 'equipped' })
  const heirs = ['gear', 'purse'].map((kind) => ({ kind, heirId: ben }))
  await api.characters.bequeath({ id: aki, heirs })
  expect(await balances()).toEqual([0, 0, 1000])
  expect(await api.items.get({ id })).toMatchObject({ ownerId: ben, place: 'stored' })
  expect(await api.characters.estate({ id: aki })).toEqual([])
})
