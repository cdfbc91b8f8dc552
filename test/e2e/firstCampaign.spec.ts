import { expect, test } from './support/app'
import { choose } from './support/choose'

test('a GM starts a campaign, has a samurai study, buys the rank, and finds it all again', async ({
  app,
}) => {
  test.slow()
  await app.start({ campaign: false })
  const button = (name, within = app.page) => within.getByRole('button', { name, exact: true })
  const main = app.page.getByRole('main')
  const dialog = app.page.getByRole('dialog')
  const screen = (name) => app.page.getByRole('navigation').getByRole('link', { name })

  await test.step('start a campaign', async () => {
    await button('New campaign').click()
    await dialog.getByLabel('Name', { exact: true }).fill('Winter court')
    await dialog.getByLabel('Folder').fill(app.home)
    await dialog.getByLabel('Name', { exact: true }).press('Enter')
    await expect(button('Calendar: 1 Hare 1123')).toBeVisible()
  })

  await test.step('make a samurai', async () => {
    await app.page.getByRole('link', { name: 'Make a samurai' }).click()
    await main.getByLabel('Name', { exact: true }).fill('Kakita Aki')
    await choose(main, 'Family', 'Kakita')
    await choose(main, 'School', 'Kakita Bushi')
    await choose(main, /Chosen skill 1/, 'Battle')
    for (let step = 0; step < 3; step++) await button('Next').click()
    await button('Create the samurai').click()
    await expect(main.getByRole('heading', { level: 1 })).toHaveText('Kakita Aki')
  })

  await test.step('award XP', async () => {
    await button('Award').click()
    await dialog.getByLabel('XP', { exact: true }).fill('5')
    await button('Award', dialog).click()
    await expect(main.getByText('45 of 45')).toBeVisible()
  })

  await test.step('write a book and plan its reading', async () => {
    await screen('Library').click()
    await button('New book').click()
    await dialog.getByLabel('Title').fill('Old Wars')
    await dialog.getByLabel('Thoroughness').fill('2')
    await choose(dialog, 'Add a skill taught', 'Lore (History)')
    await button('Add', dialog).click()
    await button('Plan a reading', main.getByRole('region', { name: 'Old Wars' })).click()
    await choose(dialog, 'Reader', 'Kakita Aki')
    await dialog.getByLabel('Hours a day').fill('5')
    await button('Add to the plan').click()
    await expect(
      app.page.getByText('Kakita Aki will finish on 21 Hare 1123.').first(),
    ).toBeVisible()
    await expect(main.getByRole('button', { name: /^Buy/ })).toHaveCount(0)
  })

  await test.step('move the calendar', async () => {
    await button('Calendar: 1 Hare 1123').click()
    await dialog.getByLabel('Days', { exact: true }).fill('20')
    await expect(dialog.getByText('finished')).toBeVisible()
    await button('Advance 20 days').click()
  })

  await test.step('buy the rank that the reading allows', async () => {
    await main.getByRole('link', { name: 'Kakita Aki' }).click()
    await button(
      'Buy Lore (History) 1 · 1 XP',
      main.getByRole('region', { name: 'Books read' }),
    ).click()
    await expect(main.getByText('44 of 45')).toBeVisible()
    await app.checkScreen()
  })

  await test.step('come back the next day', async () => {
    await app.restart()
    await expect(button('Calendar: 21 Hare 1123')).toBeVisible()
    await expect(app.page.getByText('44 of 45')).toBeVisible()
    await expect(app.page.getByText('Read once')).toBeVisible()
    const [{ id }] = await app.api.characters.list()
    expect((await app.api.characters.sheet({ id })).skills).toMatchObject({ lore_history: 1 })
  })
})
