import { expect } from '@playwright/test'
import { CARNET, SAVE } from '../../exchange/fixtures'
import type { Gm } from './gm'

export const AKI = 'Kakita Aki'
export const CHIYO = 'Doji Chiyo'
export const BEN = 'Hida Ben'

export async function openSheet(gm: Gm, name: string) {
  await gm.open('Characters')
  await gm.follow([name, name])
  await expect(gm.main.getByRole('heading', { level: 1 })).toHaveText(name)
}

/** Gives a file to the screen's Import button, and leaves its preview open. */
export async function preview(gm: Gm, name: string, text: string) {
  await gm.press('Import…')
  const chooser = gm.page.waitForEvent('filechooser')
  await gm.use(gm.dialog.locator('input[type=file]'))
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })
  await expect(gm.find('button', 'Import', gm.dialog)).toBeEnabled()
}

export async function startCampaign(gm: Gm) {
  await gm.check()
  await gm.press('New campaign')
  await gm.write('Folder', gm.app.home)
  await gm.write('Name', 'Shiro Sagi')
  await gm.check()
  await gm.submit('Create')
  await expect(gm.find('button', 'Calendar: 1 Hare 1123')).toBeVisible()
  await gm.check()

  await gm.open('Chronicle')
  await gm.press('Start a session')
  await gm.enter('Title', 'Yuki')
  await gm.check()
}

export async function makeSamurai(gm: Gm) {
  await gm.open('Characters')
  await gm.check()
  await gm.follow('New samurai')
  await gm.write('Name', AKI)
  await gm.choose('Family', 'Kakita')
  await gm.choose('School', ['Kakita Bushi', 'bushi Kakita'])
  await gm.choose('Chosen skill 1 (*)', ['Hunting', 'Chasse'])
  await gm.check()
  await gm.press('Next')
  await gm.enter('Void', 3)
  await gm.hasXp(22, 40)
  await gm.check()
  await gm.press('Create the samurai')
  await gm.hasXp(22, 40)
  await gm.check()

  await gm.open('Characters')
  await gm.follow('New samurai')
  await gm.write('Name', CHIYO)
  await gm.choose('Family', 'Doji')
  await gm.choose('School', ['Doji Courtier', 'courtisans Doji'])
  await gm.choose('Chosen skill 1 (*)', 'Ikebana')
  await gm.press('Create the samurai')
  await gm.hasXp(40, 40)

  await gm.open('Characters')
  await gm.follow('Enter a veteran')
  await gm.write('Name', BEN)
  await gm.choose('School', ['Hida Bushi', 'bushi Hida'])
  await gm.write('Void', 4)
  await gm.choose('Add a skill', ['Weaponsmithing', "d'armes"])
  await gm.page.keyboard.type('5')
  await gm.write('XP earned', 90)
  await gm.write('XP unspent', 7)
  await gm.check()
  await gm.press('Create the sheet')
  await gm.hasXp(7, 90)
}

export async function importSamurai(gm: Gm) {
  await gm.open('Characters')
  await preview(gm, 'tetsuō.l5r', JSON.stringify(SAVE))
  await expect(gm.row('Hida Tetsuō', gm.dialog)).toContainText('128')
  await gm.check()
  await gm.submit('Import')
  await gm.open('Characters')
  await preview(gm, 'maël.json', JSON.stringify(CARNET))
  await gm.submit('Import')
  await gm.open('Characters')
  for (const name of [AKI, CHIYO, BEN, 'Hida Tetsuō', 'Doji Maël']) await gm.sees([name, name])
  await gm.check()
}
