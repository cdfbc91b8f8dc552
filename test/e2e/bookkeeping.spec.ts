import { expect, test } from './support/app'
import { choose } from './support/choose'

const button = (within, name) => within.getByRole('button', { name, exact: true })

test('a half-finished samurai waits while the GM looks elsewhere', async ({ app }) => {
  await app.start()
  const { page } = app
  const name = page.getByLabel('Name', { exact: true })
  for (const route of ['/characters/new', '/characters/enter/pc']) {
    await app.goto(route)
    await expect(name).toBeFocused()
    await name.fill('Ren')
    await choose(page.locator('main'), 'School', 'Kakita Bushi')
    await page.getByRole('link', { name: 'Library' }).click()
    await expect(page.getByText('The shelves are bare')).toBeVisible()
    await page.goBack()
    await expect(name).toHaveValue('Ren')
    await page.getByRole('button', { name: /^Create the/ }).click()
    await expect(page.getByRole('row', { name: /Iaijutsu/ })).toBeVisible()
    await app.goto(route)
    await expect(name).toHaveValue('')
    await name.fill('Oops')
    await button(page, 'Start again').click()
    await expect(name).toHaveValue('')
  }
})

test('a book is edited in place, read by hand, and buys its rank in one click', async ({ app }) => {
  await app.start()
  const { api, page } = app
  const { id } = await api.characters.create({ name: 'Ume', xpEarned: 9, xpUnspent: 9 })
  const book = await api.library.addBook({ title: 'Banners', thoroughness: 3 })
  await api.library.addBook({ title: 'Cranes', thoroughness: 1 })
  await app.goto('/library')
  await button(page, 'Edit the book').click()
  await page.getByLabel('Title', { exact: true }).fill('Zeal')
  await page.getByLabel('Thoroughness').fill('11')
  await page.keyboard.press('Tab')
  await expect(page.getByLabel('Thoroughness')).toHaveAttribute('aria-invalid', 'true')
  await page.getByLabel('Thoroughness').fill('1')
  await choose(page.locator('main'), 'Add a skill taught', 'Battle')
  await expect
    .poll(() => api.library.book({ id: book.id }))
    .toMatchObject({ title: 'Zeal', thoroughness: 1, teaches: [{ skill: 'battle', rank: 1 }] })
  await app.checkScreen()
  await button(page, 'Done').click()
  await expect(button(page, 'Edit the book')).toBeFocused()

  const dialog = page.getByRole('dialog')
  await button(page, 'Log hours').click()
  await choose(dialog, 'Reader', 'Ume')
  await dialog.getByLabel('Hours', { exact: true }).fill('50')
  await button(dialog, 'Save').click()
  await expect(dialog).toBeHidden()
  await app.goto(`/characters/${id}`)
  await button(page, 'rank 1 unlocked by a book').click()
  await expect
    .poll(() => api.characters.sheet({ id }))
    .toMatchObject({ skills: { battle: 1 }, xp: { unspent: 8 } })

  await page.getByRole('tab', { name: 'Study' }).click()
  await button(page, 'Ranks bought from it earlier').click()
  await button(dialog, 'Save').click()
  await expect(dialog).toBeHidden()
})

test('opening a book keeps the search and the keyboard’s place in the list', async ({ app }) => {
  await app.start()
  const { api, page } = app
  for (const title of ['Banners', 'Tides I', 'Tides II'])
    await api.library.addBook({ title, thoroughness: 1 })
  await app.goto('/library')
  await page.getByLabel('Title, author or theme').fill('tides')
  await expect(page.getByRole('row', { name: /Banners/ })).toBeHidden()
  const row = page.getByRole('row', { name: /Tides II/ })
  await row.press('Enter')
  await expect(page.getByRole('heading', { name: 'Tides II' })).toBeVisible()
  await expect(page.getByLabel('Title, author or theme')).toHaveValue('tides')
  await expect(row).toBeFocused()
})

test('a sheet shows the quality of its gear, and only the tabs that it can use', async ({
  app,
}) => {
  await app.start()
  const { api, page } = app
  const npc = await api.characters.create({ name: 'Goro', kind: 'npc', weapons: ['katana'] })
  const [katana] = await api.items.list({ ownerId: npc.id })
  await api.items.update({ id: katana.id, properties: [{ id: 'damageKept' }] })
  const [template] = await api.characters.list({ kind: 'template' })
  await app.goto(`/characters/${template.id}?tab=ledgers`)
  await expect(page.getByRole('tab')).toHaveText(['Sheet', 'Gear', 'Notes'])
  await app.goto(`/characters/${npc.id}`)
  await expect(page.getByRole('row', { name: /Katana/ })).toContainText('Excellent')
  await expect(page.getByRole('tab', { name: 'Advance' })).toBeHidden()
  await button(page, 'Actions for Goro').click()
  await page.getByRole('menuitem', { name: 'Delete', exact: true }).click()
  await expect(page.getByText(/Gone too: 1 item/).first()).toBeVisible()
})

test('reminders and stipends are written, changed and refused in their forms', async ({ app }) => {
  await app.start()
  const { api, page } = app
  const dialog = page.getByRole('dialog')
  await page.getByRole('button', { name: /^Calendar/ }).click()
  await dialog.getByRole('tab', { name: 'Reminders' }).click()
  await dialog.getByLabel('Reminder', { exact: true }).fill('Tax')
  await page.keyboard.press('Enter')
  await dialog.getByRole('button', { name: /^Edit/ }).click()
  await dialog.getByLabel('Reminder', { exact: true }).fill('Rice tax')
  await page.keyboard.press('Enter')
  await expect.poll(() => api.calendar.reminders()).toMatchObject([{ text: 'Rice tax' }])

  await dialog.getByRole('tab', { name: 'Stipends' }).click()
  await dialog.getByLabel('Stipend', { exact: true }).fill('Pay')
  await dialog.getByLabel('Amount').fill('plenty')
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('alert')).toContainText('plenty')
  await dialog.getByLabel('Amount').fill('2k 1b')
  await page.keyboard.press('Enter')
  await expect.poll(() => api.calendar.stipends()).toMatchObject([{ zeni: 110 }])
  await app.checkScreen()

  const { today } = await api.campaign.get()
  await dialog.getByRole('tab', { name: 'Correct the date' }).click()
  const year = dialog.getByLabel('Year')
  await year.fill(String(Number(await year.inputValue()) + 1))
  await page.keyboard.press('Enter')
  await expect.poll(() => api.campaign.get()).toMatchObject({ today: today + 336 })
})

test('a campaign opens from its typed path', { tag: '@browser' }, async ({ app }) => {
  await app.start()
  await app.api.app.close()
  const { page } = app
  await button(page, 'Open a campaign').click()
  await page.getByLabel('Folder', { exact: true }).fill(app.path)
  await page.keyboard.press('Enter')
  await expect(button(page, 'Advance time')).toBeVisible()
})
