import { expect, test } from './support/app'

async function pick(scope, label, name) {
  await scope.getByRole('combobox', { name: label, exact: true }).fill(name)
  await (scope.page?.() ?? scope).getByRole('option', { name }).first().click()
}

test('an excellent katana is crafted, given away, and named in its new owner’s damage roll', async ({
  app,
}) => {
  await app.start()
  await app.api.characters.create({
    name: 'Ume',
    traits: { void: 4 },
    skills: { craft_weaponsmithing: 5 },
  })
  const { id } = await app.api.characters.create({ name: 'Renjiro', skills: { kenjutsu: 2 } })
  await app.goto('/armoury?tab=bench')
  const { page } = app

  await pick(page, 'Item', 'Katana')
  await pick(page, 'Crafter', 'Ume')
  await page.getByRole('row').filter({ hasText: 'Excellent' }).first().click()
  await app.checkScreen()
  await page.getByLabel('Real dice').fill('41')
  await page.getByRole('button', { name: 'Make', exact: true }).click()
  await expect(page.getByText('leaves 3 PP to spend')).toBeVisible()
  await pick(page, 'Add a property', '+0k1 damage')
  await expect(page.getByRole('status', { name: 'Quality' })).toContainText('Excellent')
  await app.checkScreen()

  await page.getByRole('button', { name: 'Give', exact: true }).click()
  const dialog = page.getByRole('dialog', { name: 'Give: Katana' })
  await pick(dialog, 'To', 'Renjiro')
  await dialog.getByLabel('Equip at once').check()
  await dialog.getByRole('button', { name: 'Give' }).click()
  await expect(dialog).toBeHidden()

  await app.goto(`/characters/${id}?tab=gear`)
  await app.checkScreen()
  await page.getByRole('button', { name: /^Damage: Katana.*5k3/ }).click()
  await expect(page.getByRole('dialog').getByText('Katana: +0k1 damage')).toBeVisible()
})

test('a stipend pays for a purchase whose price follows its properties', async ({ app }) => {
  await app.start()
  await app.api.characters.create({ name: 'Sayuri', zeni: 0 })
  await app.goto('/armoury?tab=purses')
  const { page } = app
  await page.getByRole('button', { name: 'Pay a stipend' }).click()
  await page.getByRole('textbox', { name: 'Amount' }).fill('12k 2b')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('row', { name: /Sayuri/ })).toContainText('12 koku 2 bu')
  await app.checkScreen()

  await page.getByRole('button', { name: 'Buy or add' }).click()
  const dialog = page.getByRole('dialog', { name: 'Buy or add' })
  await pick(dialog, 'Item', 'Tanto')
  await pick(dialog, 'For', 'Sayuri')
  await pick(dialog, 'Add a property', '+1k0 to a skill')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(dialog.getByLabel('Price')).toHaveValue(/^10\skoku$/)
  await dialog.getByRole('button', { name: 'Buy', exact: true }).click()
  await expect(page.getByRole('row', { name: /Tanto/ })).toContainText('+1k0 Knives')
  await app.checkScreen()
  expect((await app.api.money.purses())[1].zeni).toBe(120)

  await page.getByRole('tab', { name: 'Catalogue' }).click()
  await page.getByRole('button', { name: 'New entry' }).click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Lantern')
  await page.getByRole('textbox', { name: 'Normal price' }).fill('3b')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('row', { name: /Lantern/ })).toContainText('3 bu')
  await app.checkScreen()
})
