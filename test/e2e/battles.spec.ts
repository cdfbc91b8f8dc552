import { expect, test } from './support/app'

const button = (app, name) => app.page.getByRole('button', { name, exact: true })

async function type(app, who, roll, total) {
  const field = app.page.getByLabel(`Real dice of ${who}: ${roll}`)
  await field.fill(total)
  await field.press('Enter')
  await expect(field).toBeHidden()
}

async function applyResults(app) {
  await button(app, 'Review the results').click()
  await button(app, 'Apply the results').click()
  await expect(button(app, 'See the results')).toBeVisible()
}

test('a mass battle with a duel inside it reaches the sheet and the roster', async ({ app }) => {
  test.slow()
  await app.start()
  const { page, api } = app
  const hero = await api.characters.create({
    kind: 'pc',
    name: 'Aiko',
    traits: { stamina: 6, willpower: 6 },
  })
  const army = await api.armies.create({ name: 'Herons', general: { name: 'Goro' } })
  await api.armies.addUnit({ armyId: army.id, name: 'Spears', headCount: 300 })
  await api.armies.addUnit({ armyId: army.id, name: 'Bows', headCount: 100 })
  const before = await api.characters.sheet(hero)

  await app.goto('/encounters')
  await page.getByRole('button', { name: /^Mass battle/ }).click()
  await page.getByLabel('Roster').first().selectOption({ label: 'Herons' })
  await page
    .getByRole('region', { name: 'Herons' })
    .getByRole('button', { name: 'The whole party' })
    .click()
  await page.getByLabel('Engagement of Aiko').selectOption({ label: 'Front Line' })
  await app.checkScreen()
  await button(app, 'Start').click()

  await type(app, 'Goro', 'General’s roll', '40')
  await type(app, 'General (Army B)', 'General’s roll', '20')
  await type(app, 'Aiko', 'Battle roll', '8')
  await type(app, 'Aiko', 'Wounds', '10')
  await app.checkScreen()
  await button(app, 'Battle table').click()
  await expect(page.getByRole('dialog').getByRole('cell', { name: /Duel.*Aiko/ })).toBeVisible()
  await page.keyboard.press('Escape')

  await button(app, 'Iaijutsu duel').click()
  await page.getByRole('button', { name: /^On the spot/ }).click()
  await button(app, 'Add').click()
  await button(app, 'Start').click()
  await button(app, 'Roll both').click()
  await type(app, 'Aiko', 'Focus', '60')
  await type(app, 'Opponent', 'Focus', '5')
  await type(app, 'Aiko', 'Strike', '60')
  await type(app, 'Aiko', 'Damage', '200')
  await button(app, 'Carry the result back').click()
  await expect(page.getByRole('log')).toContainText('Duel: success for Aiko')

  await button(app, 'Next turn').click()
  await page.getByRole('radio', { name: 'Disengaged' }).click()
  await expect(page.getByRole('dialog')).toContainText('Front Line')
  await button(app, 'Keep to the rules').click()
  await button(app, 'More for this encounter').click()
  await page.getByRole('menuitem', { name: 'End the encounter' }).click()
  await button(app, 'End it').click()
  const herons = page.getByRole('region', { name: 'Herons' })
  await herons.getByLabel('As a share').fill('10')
  await page.keyboard.press('Enter')
  await expect(herons).toContainText('Spears −30')
  await applyResults(app)

  const after = await api.characters.sheet(hero)
  expect(after.wounds).toBe(9)
  expect(after.standing.glory).toBeCloseTo(before.standing.glory + 0.1)
  await app.goto(`/armies/${army.id}`)
  await expect(page.getByLabel('Head count of Spears')).toHaveValue('270')
  await expect(page.getByLabel('Head count of Bows')).toHaveValue('90')
})

test('a plain turn with five characters takes at most five presses', async ({ app }) => {
  await app.start({ sample: true })
  const { encounters } = app.api
  const { id } = await encounters.create({ kind: 'massBattle', name: 'Plain' })
  const { ids } = await encounters.addCombatants({ id, side: 'a', party: true })
  expect(ids).toHaveLength(5)
  await encounters.start({ id })
  await app.goto(`/encounters/${id}`)

  const prompt = app.page.getByRole('region', { name: 'What comes next' })
  let presses = 0
  while ((await encounters.get({ id })).view.turn === 1) {
    const asked = await prompt.textContent()
    await prompt.getByRole('button').last().click()
    presses++
    await expect(prompt).not.toHaveText(asked)
  }
  expect(presses).toBeLessThanOrEqual(5)
})

test('a political war is won in two battles, whose Glory reaches the sheets', async ({ app }) => {
  test.slow()
  await app.start()
  const { page, api } = app
  const hero = await api.characters.create({
    kind: 'pc',
    name: 'Aiko',
    skills: { courtier: 3, sincerity: 2 },
  })
  const rival = await api.characters.create({ kind: 'npc', name: 'Genzo' })
  const before = (await api.characters.sheet(hero)).standing.glory
  const rivalBefore = (await api.characters.sheet(rival)).standing.glory

  await app.goto('/encounters?tab=wars')
  await button(app, 'Declare a war').click()
  await page.getByRole('dialog').getByLabel('Name').fill('The Toll')
  await page.getByLabel('First side').fill('Crane')
  await page.getByLabel('Second side').fill('Dragon')
  await page.getByLabel('Victories to win').fill('2')
  await button(app, 'Save').click()

  for (const battle of [1, 2]) {
    await button(app, 'Next battle').click()
    await page.getByLabel('Turns to win').fill('1')
    await page.keyboard.press('Enter')
    if (battle === 1) {
      await page
        .getByRole('region', { name: 'Crane' })
        .getByRole('button', { name: 'The whole party' })
        .click()
      await page.getByRole('region', { name: 'Dragon' }).getByRole('combobox').fill('Genz')
      await page.getByRole('option', { name: 'Genzo' }).click()
      await app.checkScreen()
    }
    await button(app, 'Start').click()
    await type(app, 'Aiko', 'Determination', '14')
    await type(app, 'Genzo', 'Determination', '6')
    await page.getByLabel('What is said').fill('The maps agree.')
    await page.getByLabel('Skill', { exact: true }).fill('Sincer')
    await page.getByRole('option', { name: 'Sincerity' }).click()
    await page.getByRole('radio', { name: /^1 ·/ }).click()
    await expect(page.getByRole('row', { name: /Aiko/ })).toContainText('TN 25')
    if (battle === 1) await app.checkScreen()
    await type(app, 'Aiko', 'Sincerity', '26')
    await expect(page.getByRole('log')).toContainText('The maps agree.')
    await button(app, 'Genzo passes').click()
    await type(app, 'Aiko', 'Resolution', '15')
    await type(app, 'Genzo', 'Resolution', '8')
    await expect(page.getByRole('row', { name: /Genzo/ })).toContainText('10/20')
    await applyResults(app)
    await page.getByRole('link', { name: `The Toll · ${battle}–0` }).click()
  }
  await expect(page.getByText('The war goes to Crane.')).toBeVisible()
  await app.checkScreen()
  expect((await api.characters.sheet(hero)).standing.glory).toBeCloseTo(before + 0.2)
  expect((await api.characters.sheet(rival)).standing.glory).toBeCloseTo(rivalBefore - 0.2)
})
