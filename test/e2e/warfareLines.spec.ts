import { expect, test } from './support/app'
import { beginBattle, rollInBattle, unit } from './support/battle'

const pictureOf = (page) => page.getByRole('group', { name: 'The armies, face to face' })
const signsOf = (page) =>
  pictureOf(page)
    .getByRole('img')
    .evaluateAll((all) => all.map((one) => one.ariaLabel))

test('with no map, the armies face each other, and the players see nothing of a hidden unit', async ({
  app,
}) => {
  await app.start()
  const { page } = app
  const units = [
    unit('Yari', 'a'),
    { ...unit('Yumi', 'a'), values: { type: 'archers' } },
    unit('Shinobi', 'a'),
    ...['Tengu', 'Kappa', 'Oni'].map((name) => unit(name, 'b')),
  ]
  const armies = { a: { bonusOrders: 3, player: true }, b: { bonusOrders: -20 } }
  const id = await beginBattle(app, { map: null, units, armies })
  const move = (move) => app.api.encounters.move({ id, move })
  for (const [unit, target, position] of [
    ['Yari', 'Oni', { aspect: 'flank' }],
    ['Shinobi', 'Oni', { aspect: 'rear', surrounded: true }],
    ['Yumi', 'Kappa', {}],
  ]) {
    if ((await app.api.encounters.get({ id })).view.ordering === 'b') await move({ type: 'pass' })
    await move({ type: 'order', unit, order: { kind: 'attack', target, position } })
    for (const total of [30, 1]) await rollInBattle(app, id, total)
  }
  await move({ type: 'adjust', unit: 'Shinobi', set: { hidden: true }, reason: '' })
  await move({ type: 'adjust', unit: 'Yari', set: { health: 2 }, reason: '' })
  await move({ type: 'adjust', unit: 'Tengu', set: { condition: 'routed' }, reason: '' })

  const card = (name, on = page) => pictureOf(on).locator(`[data-unit=${name}]`)
  const open = [
    'Yari and Oni are in contact. Attack by Yari on Oni · Flanked',
    'Shooting by Yumi at Kappa',
  ]
  await expect(card('Tengu')).toContainText('Routed')
  await expect(card('Yari')).toContainText(/2\/6\s*Damaged/)
  await expect(card('Oni')).toContainText('Surrounded · Taken in the rear · Flanked')
  expect(await signsOf(page)).toEqual([
    ...open,
    'Shinobi and Oni are in contact. Attack by Shinobi on Oni · Surrounded · Taken in the rear',
  ])
  const [yumi, kappa] = [await card('Yumi').boundingBox(), await card('Kappa').boundingBox()]
  expect(kappa.y).toBe(yumi.y)
  expect(kappa.x).toBeGreaterThan(yumi.x + yumi.width)

  await card('Yari').click()
  await expect(
    page.getByRole('button', { name: /^Yari .* engaged with Oni/, pressed: true }),
  ).toBeVisible()
  await app.settle()
  await card('Oni').click()
  await expect(card('Oni').getByRole('img', { name: 'Named in the order' })).toBeVisible()
  await app.checkScreen()

  const opened = page.context().waitForEvent('page')
  await page.getByRole('button', { name: 'Player screen' }).click()
  const players = await opened
  await expect.poll(() => signsOf(players)).toEqual(open)
  await expect(card('Yari', players)).toContainText('2/6')
  await expect(card('Oni', players)).toHaveText(/^Oni\s*Unhurt · Battle\s*Flanked$/)
  expect(await pictureOf(players).innerHTML()).not.toContain('Shinobi')
  await expect(pictureOf(players).getByRole('button')).toHaveCount(0)
  await app.checkScreen(players)
})
