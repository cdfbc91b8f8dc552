import { expect, test } from './support/app'
import { desktop, hasElectron } from './support/electron'

const MISSING = 'Electron’s binary is not installed: run npx install-electron'

const choose = (id) =>
  desktop.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)

test.describe(hasElectron ? 'desktop' : `desktop (${MISSING})`, { tag: '@electron' }, () => {
  test.skip(!hasElectron, MISSING)

  test('the page has the bridge and nothing of Node', async ({ app }) => {
    await app.start()
    const kinds = await app.page.evaluate('[typeof gunbai, typeof require, typeof process]')
    expect(kinds).toEqual(['object', 'undefined', 'undefined'])
  })

  test('the French menus undo a change and open the palette', async ({ app }) => {
    await app.start({ language: 'fr' })
    const titles = await desktop.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().items.map(({ label }) => label),
    )
    expect(titles).toContain('Édition')
    await app.api.campaign.update({ name: 'Hiver' })
    await choose('undo')
    await expect.poll(async () => (await app.api.campaign.get()).name).not.toBe('Hiver')
    await choose('palette')
    await expect(app.page.getByRole('dialog')).toBeVisible()
  })

  test('a page is saved as a PDF', async ({ app }) => {
    await app.start({ sample: true })
    const { name, bytes } = await app.saved(() =>
      app.page.evaluate('gunbai.print({ paper: "A4", pdfName: "Overview" })'),
    )
    expect([name, bytes.toString('latin1', 0, 4)]).toEqual(['Overview.pdf', '%PDF'])
  })
})
