import { expect, test } from './support/app'

const button = (within, name) => within.getByRole('button', { name, exact: true })
const drawn = (page, name) =>
  page.getByRole('group', { name: 'Who is engaged with whom' }).getByRole('button', { name })
const log = (app) => app.page.getByRole('log')

async function type(app, who, roll, dice) {
  const field = app.page.getByLabel(`Real dice of ${who}: ${roll}`)
  await field.fill(dice)
  await field.press('Enter')
}

/** Aiko, a player character, against bandits who fall at the first real blow. */
async function draft(app, kind, count, weapon = 'katana') {
  await app.start()
  const { characters, encounters } = app.api
  const skills = { kenjutsu: 3, iaijutsu: 3, jiujutsu: 3, combat: 2 }
  const aiko = await characters.create({ kind: 'pc', name: 'Aiko', skills })
  const { id } = await encounters.create({ kind, name: 'At the ford' })
  await encounters.addCombatants({ id, side: 'a', party: true })
  await encounters.addCombatants({
    id,
    side: 'b',
    count,
    opponent: { name: 'Bandit', weapon, wounds: 16 },
  })
  await app.goto(`/encounters/${id}`)
  await app.checkScreen()
  return aiko.id
}

async function expectWoundsOnSheet(app, id, wounds) {
  await button(app.page, 'Review the results').click()
  await button(app.page, 'Apply the results').click()
  await expect(button(app.page, 'See the results')).toBeVisible()
  await app.goto(`/characters/${id}`)
  await expect(app.page.getByRole('meter', { name: 'Wounds' })).toHaveAttribute(
    'aria-valuenow',
    wounds,
  )
}

test('a skirmish is played to its end, and its wounds reach the sheet', async ({ app }) => {
  const aiko = await draft(app, 'skirmish', 2)
  const { page } = app
  const row = (name) =>
    page.getByRole('table', { name: 'Order of initiative' }).getByRole('row', { name })
  const turn = page.getByRole('region', { name: 'The turn' })
  const mark = button(page.getByRole('group', { name: 'Aiko' }), 'Attacks as a simple action')
  await mark.click()
  await expect(mark).toHaveAttribute('aria-pressed', 'true')
  await button(page, 'Start').click()
  await type(app, 'Aiko', 'Initiative', '20')
  await type(app, 'Bandit 1', 'Initiative', '30')
  await type(app, 'Bandit 2', 'Initiative', '10')

  await button(turn, 'Full Attack').click()
  await expect(row('Bandit 1')).toContainText('Full Attack')
  await type(app, 'Bandit 1', 'Attack on Aiko', '30')
  await type(app, 'Bandit 1', 'Damage', '17')
  await button(page, 'Aiko spends Void: 10 fewer wounds').click()

  await button(page, 'Bandit 2').click()
  await page.getByLabel('A new condition lasts').fill('2')
  await button(page, 'Prone').click()
  await expect(row('Bandit 2')).toContainText('Prone (2)')
  await app.checkScreen()
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: /^Aim at Bandit 2/ }).click()
  await button(turn, 'Feint (2)').click()
  await expect(page.getByRole('group', { name: 'Aiko, Attack on Bandit 2' })).toContainText('TN 15')
  await app.checkScreen()
  await type(app, 'Aiko', 'Attack on Bandit 2', '15')
  await expect(page.getByLabel('Real dice of Aiko: Damage')).toBeFocused()
  await type(app, 'Aiko', 'Damage', '40')
  await type(app, 'Aiko', 'Attack on Bandit 1', '30')
  await type(app, 'Aiko', 'Damage', '40')
  await expectWoundsOnSheet(app, aiko, '7')
})

test('one press plays an attack, and another the NPCs', async ({ app }) => {
  await app.start({ sample: true })
  const [{ id }] = await app.api.encounters.list({ search: 'salt road' })
  await app.goto(`/encounters/${id}`)
  const acting = app.page.getByRole('region', { name: 'The turn' }).getByRole('heading')
  await button(app.page, 'Roll attack and damage on Bandit 3').click()
  await expect(log(app)).toContainText(/Akodo Michiyo (hits|misses) Bandit 3/)
  await expect(acting).toHaveText('Bayushi Sayuri')
  await button(app.page, 'End the turn').click()
  await button(app.page, 'Play the NPCs').click()
  await expect(acting).toHaveText('Hida Tetsuro')

  const opened = app.page.context().waitForEvent('page')
  await button(app.page, 'Player screen').click()
  const players = await opened
  await expect(players.getByRole('list', { name: 'Order of initiative' })).toContainText('Gonta')
  await expect(players.getByText('Archer in the pines')).toHaveCount(0)
  await app.checkScreen(players)
})

test('a duel is fought inside a skirmish, a phase a round, while the others fight on', async ({
  app,
}) => {
  await draft(app, 'skirmish', 2)
  const { page } = app
  const passTurnOfBandit2 = async () => {
    await expect(page.getByLabel('Real dice of Bandit 2: Attack on Aiko')).toBeVisible()
    await button(page, 'End the turn').click()
  }
  await button(page, 'Start').click()
  await type(app, 'Aiko', 'Initiative', '30')
  await type(app, 'Bandit 1', 'Initiative', '20')
  await type(app, 'Bandit 2', 'Initiative', '5')
  await button(page, 'Challenge').click()
  await page.getByRole('menuitem', { name: /Bandit 1.*first blood/ }).click()
  const duel = page.getByRole('region', { name: 'Duel: Aiko and Bandit 1' })
  await expect(duel).toBeVisible()
  await app.checkScreen()
  await type(app, 'Aiko', 'Assessment', '22')
  await type(app, 'Bandit 1', 'Assessment', '5')
  await passTurnOfBandit2()
  await button(duel, 'Reflexes').click()
  await expect(duel).toContainText('Has seen in Bandit 1')
  await type(app, 'Aiko', 'Focus', '30')
  await type(app, 'Bandit 1', 'Focus', '10')
  await passTurnOfBandit2()
  await type(app, 'Aiko', 'Strike', '30')
  await type(app, 'Aiko', 'Damage', '4')
  await expect(log(app)).toContainText('Aiko draws first blood from Bandit 1.')
  await expect(duel).toBeHidden()
})

test('a duel goes on as a skirmish with its wounds and the Center bonus', async ({ app }) => {
  const aiko = await draft(app, 'duel', 1)
  const { page } = app
  await page.getByText('To the death').click()
  await app.checkScreen()
  await button(page, 'Start').click()
  await type(app, 'Aiko', 'Assessment', '5')
  await type(app, 'Bandit', 'Assessment', '5')
  await type(app, 'Aiko', 'Focus', '10')
  await type(app, 'Bandit', 'Focus', '16')
  await type(app, 'Bandit', 'Strike', '30')
  await type(app, 'Bandit', 'Damage', '6')
  await type(app, 'Aiko', 'Strike', '1')
  await button(page, 'Go on as a skirmish').click()
  const row = page.getByRole('row', { name: 'Aiko' })
  await expect(row).toContainText('Center bonus')
  await expect(row.getByRole('meter')).toHaveAttribute('aria-valuenow', '6')
  await type(app, 'Aiko', 'Initiative', '30')
  await type(app, 'Bandit', 'Initiative', '10')
  await type(app, 'Aiko', 'Attack on Bandit', '30')
  await type(app, 'Aiko', 'Damage', '40')
  await button(page, 'Carry the result back').click()
  await expectWoundsOnSheet(app, aiko, '6')
})

test('an effort skirmish is played to its end, and its wounds reach the sheet', async ({ app }) => {
  const aiko = await draft(app, 'effort', 1, 'yari')
  const { page } = app
  await button(page, 'Start').click()
  await expect(drawn(page, 'Bandit holds the distance against Aiko')).toBeVisible()
  await button(page, '1 effort').click()
  await expect(drawn(page, /^Aiko.*TN/)).toContainText('1 effort')
  await app.checkScreen()
  await type(app, 'Aiko', 'Initiative', '10')
  await type(app, 'Bandit', 'Initiative', '20')
  await type(app, 'Bandit', 'Hit Aiko', '40')
  await type(app, 'Bandit', 'Damage to Aiko', '5')
  await expect(page.getByRole('group', { name: 'Against Bandit' })).toBeVisible()
  await app.checkScreen()
  await type(app, 'Aiko', 'Hit Bandit', '40')
  await expect(drawn(page, 'Aiko holds the distance against Bandit')).toBeVisible()
  await type(app, 'Aiko', 'Damage to Bandit', '40')
  await expectWoundsOnSheet(app, aiko, '5')
})

test('the GM arranges an effort skirmish from its picture', async ({ app }) => {
  await draft(app, 'effort', 2, 'yari')
  const { page } = app
  await page.getByText('I will engage them myself').click()
  await app.checkScreen()
  await button(page, 'Start').click()
  for (const name of ['Bandit 1', 'Bandit 2']) {
    await button(page, 'Engage').click()
    await page.getByRole('menuitem', { name }).click()
  }
  const disadvantages = page.getByRole('group', { name: 'Disadvantages' })
  await expect(disadvantages).toContainText('2 opponents')

  await drawn(page, 'Bandit 2 holds the distance against Aiko').click()
  await button(page, 'Bandit 2 is the main opponent of Aiko').click()
  await page.getByText('Aiko ignores Bandit 2', { exact: true }).click()
  await expect(disadvantages).not.toContainText('2 opponents')
  await page.getByRole('dialog').getByText('Aiko', { exact: true }).click()
  await expect(log(app)).toContainText('Aiko takes the distance from Bandit 2.')
  await app.checkScreen()
  await button(page, 'Break apart').click()
  await expect(log(app)).toContainText('Aiko and Bandit 2 break apart.')

  await button(page, 'Add a disadvantage').click()
  await button(page, 'Add').click()
  await expect(disadvantages).toContainText('Lower, seated or facing a rider (1)')
  await disadvantages.getByRole('button', { name: /^Remove/ }).click()
  await expect(log(app)).toContainText('Circumstances no longer hinder Aiko.')

  await drawn(page, /^Bandit 2.*TN/).click()
  await page.getByLabel('Weapon').selectOption({ index: 1 })
  await expect(log(app)).toContainText('Bandit 2 changes weapon')
  await page.getByLabel('Intent').selectOption({ label: 'make another roll…' })
  await page.getByLabel('What for').fill('climb the bank')
  await button(page, 'Declare').click()
  await expect(log(app)).toContainText('Bandit 2 declares: make a roll (climb the bank).')

  await drawn(page, 'Bandit 1 holds the distance against Aiko').click()
  await button(page, 'Stare-down').click()
  await page.getByRole('menuitem', { name: /^Aiko stares, Bandit 1 stares back/ }).click()
  await expect(page.getByLabel('Real dice of Aiko: Stare-down')).toBeVisible()
})

test('a fighter spends Void, guards an ally and casts a spell', async ({ app }) => {
  await app.start({ sample: true })
  const { page } = app
  const [{ id }] = await app.api.encounters.list({ search: 'salt road' })
  await app.goto(`/encounters/${id}`)
  await button(page, 'Bandit 1').click()
  await button(page, '+10 Armor TN this round').click()
  await expect(page.getByRole('group', { name: /Attack on Bandit 1/ })).toContainText('TN 25')
  await page.keyboard.press('Escape')
  await button(page, 'Isawa Hotaru').click()
  await page.getByLabel('Initiative roll').fill('25')
  await page.keyboard.press('Enter')
  await expect(log(app)).toContainText('Isawa Hotaru takes a new place in the order.')
  await page.keyboard.press('Escape')

  await button(page, 'Other').click()
  await page.getByRole('menuitem', { name: 'Guard Isawa Hotaru' }).click()
  await expect(page.getByRole('row', { name: 'Akodo Michiyo' })).toContainText(
    'Guards Isawa Hotaru',
  )
  await button(page, 'End the turn').click()
  await button(page, 'Spell').click()
  await page.getByRole('menuitem').first().click()
  await expect(page.getByText('Isawa Hotaru calls on the kami.')).toBeVisible()
  await type(app, 'Isawa Hotaru', '', '50')
  await expect(log(app)).toContainText(/Isawa Hotaru casts .* \(50\)/)
})

test('in an effort skirmish, someone who is Out fights on for a Void point', async ({ app }) => {
  await draft(app, 'effort', 1)
  const { page } = app
  await button(page, 'Start').click()
  await page.getByRole('region', { name: 'The scene' }).getByRole('switch').click()
  await type(app, 'Aiko', 'Initiative', '20')
  await type(app, 'Bandit', 'Initiative', '10')
  await type(app, 'Aiko', 'Hit Bandit', '40')
  await type(app, 'Aiko', 'Damage to Bandit', '15')
  await expect(button(page, 'Review the results')).toBeVisible()
  await drawn(page, /^Bandit.*TN/).click()
  await button(page, 'Fight on (1 Void point)').click()
  await expect(button(page, 'Review the results')).toBeHidden()
  await expect(
    page.getByRole('region', { name: 'The scene' }).getByRole('switch'),
  ).not.toBeChecked()
})

test('in an effort skirmish, raises are called, a blow is aimed and the NPCs are played', async ({
  app,
}) => {
  await draft(app, 'effort', 2, 'tanto')
  const { page } = app
  await button(page, 'Start').click()
  await type(app, 'Aiko', 'Initiative', '40')
  await type(app, 'Bandit 1', 'Initiative', '20')
  await type(app, 'Bandit 2', 'Initiative', '10')
  const raise = page
    .getByRole('group', { name: 'Against Bandit 1' })
    .getByRole('button', { name: /^1/ })
  await raise.click()
  await expect(raise).toHaveAttribute('aria-pressed', 'true')
  await page
    .getByRole('group', { name: 'Against Bandit 1' })
    .getByRole('button', { name: /^0/ })
    .click()
  await page.getByRole('button', { name: 'Options of Aiko: Hit Bandit 1' }).click()
  await page.getByRole('spinbutton', { name: /aim/i }).fill('1')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Aims at')).toBeVisible()
  await page.keyboard.press('Escape')
  await page.getByLabel('Aims at').fill('the wrist')
  await type(app, 'Aiko', 'Hit Bandit 1', '40')
  await expect(log(app)).toContainText('the wrist')
  await type(app, 'Aiko', 'Damage to Bandit 1', '40')
  await type(app, 'Aiko', 'Hit Bandit 2', '1')
  await button(page, 'Play the NPCs').click()
  await expect(log(app)).toContainText(/Bandit 2 (hits|finds no opening against) Aiko/)
})

test('an archer in an effort skirmish picks a target', async ({ app }) => {
  await draft(app, 'effort', 2)
  const { page } = app
  const [{ id }] = await app.api.encounters.list({})
  await app.api.encounters.addCombatants({
    id,
    side: 'a',
    opponent: { name: 'Archer', weapon: 'yumi' },
  })
  await button(page, 'Start').click()
  await drawn(page, /^Archer.*TN/).click()
  await page.getByLabel('Intent').selectOption({ label: 'shoot or throw' })
  await page.getByLabel('Target', { exact: true }).selectOption({ label: 'Bandit 2' })
  const aimedAt = async () => {
    const { fighters } = (await app.api.encounters.get({ id })).view
    const { intent } = fighters.find(({ name }) => name === 'Archer')
    return fighters.find((one) => one.id === intent.target)?.name
  }
  await expect.poll(aimedAt).toBe('Bandit 2')
})
