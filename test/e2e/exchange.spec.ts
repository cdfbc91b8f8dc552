import { readFileSync } from 'node:fs'
import { BOOKS, SAVE } from '../exchange/fixtures'
import { expect, test } from './support/app'

test('a dropped save is previewed, imported and undone', async ({ app }) => {
  await app.start()
  const { page } = app
  await app.goto('/armies')
  await expect(page.getByRole('button', { name: 'Import…' })).toBeVisible()
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer()
    transfer.items.add(new File([text], 'tetsuō.l5r'))
    return transfer
  }, JSON.stringify(SAVE))
  await page.getByRole('heading', { level: 1 }).dispatchEvent('drop', { dataTransfer })
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('row', { name: /Hida Tetsuō 128/ })).toBeVisible()
  await app.checkScreen()
  await expect(dialog.getByRole('button', { name: 'Import', exact: true })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByText('tetsuō.l5r is imported.').first()).toBeVisible()
  expect(JSON.stringify(await app.api.characters.list({}))).toContain('Hida Tetsuō')
  await app.api.history.undo()
  expect(JSON.stringify(await app.api.characters.list({}))).not.toContain('Hida Tetsuō')
})

test('pasted cells are mapped by hand, and come out again as CSV', async ({ app }, { project }) => {
  await app.start()
  const { page } = app
  await app.goto('/settings')
  await page.getByRole('tab', { name: 'Import and export' }).click()
  await page.getByLabel('Or paste cells').fill(BOOKS.replace(';IE;', ';Poids;'))
  await app.checkScreen()
  await page.getByRole('button', { name: 'Read the cells' }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByText('It needs a column for “Thoroughness”.')).toBeVisible()
  await dialog.getByLabel('Poids').selectOption({ label: 'Thoroughness' })
  await expect(dialog.getByText('2 books')).toBeVisible()
  await app.checkScreen()
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()

  test.skip(project.name === 'electron', 'The desktop app saves through a native dialog.')
  await page.getByLabel('Table', { exact: true }).selectOption({ label: 'Books' })
  const download = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Save CSV' }).click()
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('Lames,,,,5,1')
})
