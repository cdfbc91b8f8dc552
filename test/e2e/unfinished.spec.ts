import { expect, test } from './support/app'
import { choose } from './support/choose'

const button = (within, name) => within.getByRole('button', { name, exact: true })
const main = (app) => app.page.locator('main')
const field = (app, label) => main(app).getByLabel(label, { exact: true })

test('a half-made samurai is there after a restart, and is gone once created', async ({ app }) => {
  await app.start()
  await app.goto('/characters/new')
  await field(app, 'Name').fill('Kakita Aki')
  await choose(main(app), 'School', 'Kakita Bushi')
  await choose(main(app), /Chosen skill 1/, 'Battle')
  await button(app.page, 'Next').click()
  await app.page.getByRole('spinbutton', { name: 'Void' }).press('ArrowUp')
  await app.restart()
  await expect(app.page.getByRole('spinbutton', { name: 'Void' })).toHaveValue('3')

  await app.goto('/characters')
  await expect(app.page.getByText('Unfinished: Kakita Aki')).toBeVisible()
  await app.checkScreen()
  await app.page.getByRole('link', { name: 'Carry on' }).click()
  await button(app.page, 'Create the samurai').click()
  await expect(app.page.getByRole('row', { name: /Battle/ })).toBeVisible()
  await expect(app.page.getByText('22 of 40')).toBeVisible()
  await app.restart()
  await app.goto('/characters/new')
  await expect(field(app, 'Name')).toHaveValue('')
})

test('a paper sheet comes back as it was typed, and can be discarded', async ({ app }) => {
  await app.start()
  await app.goto('/characters/enter/pc')
  await field(app, 'Name').fill('Hida Ben')
  await choose(main(app), 'School', 'Hida Bushi')
  // The school must not give these again when the form comes back.
  await expect(field(app, 'Stamina')).toHaveValue('3')
  await field(app, 'Stamina').fill('2')
  await button(app.page, 'Remove Athletics').click()
  async function isAsTyped() {
    await expect(field(app, 'Name')).toHaveValue('Hida Ben')
    await app.settle()
    await expect(field(app, 'Stamina')).toHaveValue('2')
    await expect(field(app, 'Defense')).toHaveValue('1')
    await expect(field(app, 'Athletics')).toBeHidden()
  }
  await app.restart()
  await isAsTyped()
  await button(app.page, 'Start again').click()
  await expect.poll(async () => (await app.api.characters.unfinished()).pc).toBeNull()
  await button(app.page, 'Undo').last().click()
  await isAsTyped()

  await app.goto('/characters')
  await button(app.page, 'Discard').click()
  await expect(app.page.getByText('Unfinished: Hida Ben')).toBeHidden()
  await button(app.page, 'Undo').last().click()
  await button(app.page, 'Discard').click()
  await app.goto('/characters/enter/pc')
  await expect(field(app, 'Name')).toHaveValue('')
})

test('an outdated form gives what it can, and says so', async ({ app }) => {
  await app.start()
  const { path } = await app.api.app.state()
  const unfinished = '{"name":"Oni","traits":7,"origin":{"clan":"","family":null,"school":"gone"}}'
  await app.api.characters.keepUnfinished({ path, form: 'npc', unfinished })
  await app.goto('/characters/enter/npc')
  await expect(app.page.getByText('Some of what you had typed was left out')).toBeVisible()
  await button(app.page, 'Create the sheet').click()
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Oni')
})
