import { expect, test } from './support/app'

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
})
