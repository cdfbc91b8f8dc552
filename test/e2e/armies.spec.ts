import { expect, test } from './support/app'
import { choose } from './support/choose'

test('a roster is filled from the keyboard, and a unit gets losses and warfare values', async ({
  app,
}) => {
  await app.start()
  const { page } = app
  await app.goto('/armies')
  await page.getByRole('button', { name: 'Raise an army' }).click()
  await page.getByRole('dialog').getByLabel('Name').fill('Wall Watch')
  await page.keyboard.press('Enter')
  await page.getByLabel('New unit').focus()
  for (const [name, count] of [
    ['Spears', '250'],
    ['Bows', '80'],
  ]) {
    await page.keyboard.type(name)
    await page.keyboard.press('Tab')
    await page.keyboard.type(count)
    await page.keyboard.press('Enter')
  }
  await expect(page.getByLabel('Head count of Bows')).toHaveValue('80')
  await page.getByLabel('Name a general').fill('Old Goro')
  await page.getByRole('option', { name: /Old Goro/ }).click()
  await expect(page.getByLabel('Post of Old Goro')).toBeVisible()
  await app.checkScreen()

  await page.getByText('Spears', { exact: true }).click()
  const unit = page.getByRole('dialog')
  await unit.getByText('Losses', { exact: true }).click()
  await unit.getByLabel('How many').fill('30')
  await page.keyboard.press('Enter')
  await expect(unit.getByText('Head count: 220')).toBeVisible()
  await unit.getByRole('tab', { name: 'Warfare values' }).click()
  await unit.getByText('Veteran').click()
  await expect(unit.getByText('100 XP left')).toBeVisible()
  await app.checkScreen()
  expect(await app.api.armies.list({})).toMatchObject([{ strength: 300, general: 'Old Goro' }])
})

test('the GM adds a type of unit and edits the battle table', async ({ app }) => {
  await app.start()
  const { page } = app
  await app.goto('/settings?tab=unitTypes')
  await page.getByRole('button', { name: 'New type from Archers' }).click()
  await page.getByRole('dialog').getByLabel('Name').fill('Naga bows')
  await app.checkScreen()
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('row', { name: /Naga bows/ })).toContainText('Yours')

  await app.goto('/settings?tab=massBattle')
  await app.checkScreen()
  await page
    .getByRole('button', { name: /wound di/ })
    .first()
    .click()
  await page.getByRole('dialog').getByLabel('Glory points').fill('9')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: /9 Glory/ })).toBeVisible()

  await page.getByRole('button', { name: 'Row 4–6' }).click()
  await page.getByRole('menuitem', { name: 'Split into two rows' }).click()
  await page.getByRole('button', { name: 'Row 5–6' }).click()
  await page.getByRole('menuitem', { name: 'Delete the row' }).click()
  await expect(page.getByRole('button', { name: 'Row 5–9' })).toBeVisible()
})

test('part of a unit is moved to another army', async ({ app }) => {
  await app.start()
  const { page, api } = app
  const { id } = await api.armies.create({ name: 'Herons' })
  await api.armies.create({ name: 'Wall Watch' })
  await api.armies.addUnit({ armyId: id, name: 'Spears', headCount: 300 })
  await app.goto(`/armies/${id}`)
  await page.getByRole('button', { name: 'Actions for Spears' }).click()
  await page.getByRole('menuitem', { name: 'Move or detach' }).click()
  const dialog = page.getByRole('dialog')
  await choose(dialog, /army/, 'Wall Watch')
  await dialog.getByLabel('Head count').fill('301')
  await page.keyboard.press('Enter')
  await expect(dialog.getByLabel('Head count')).toHaveAttribute('aria-invalid', 'true')
  await dialog.getByLabel('Head count').fill('120')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Head count of Spears')).toHaveValue('180')
  expect(await api.armies.list({ search: 'Wall' })).toMatchObject([{ strength: 120 }])
})

test('the GM rewrites a heroic opportunity', async ({ app }) => {
  await app.start()
  const { page } = app
  await app.goto('/settings?tab=massBattle')
  await page
    .getByRole('button', { name: /^Edit, / })
    .first()
    .click()
  await page.getByRole('dialog').getByLabel('Name').fill('Cut the bridge')
  await page.getByRole('dialog').getByLabel('Honor').fill('2')
  await app.checkScreen()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('listitem').filter({ hasText: 'Cut the bridge' })).toContainText(
    'Honor +2',
  )
})
