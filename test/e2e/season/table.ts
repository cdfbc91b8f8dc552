import { expect } from '@playwright/test'
import type { Gm } from './gm'

export async function prepare(gm: Gm, kind: string, name: string) {
  await gm.open('Encounters')
  await gm.press('New encounter')
  await gm.press(`${kind} *`, gm.dialog)
  await expect(gm.dialog).toBeHidden()
  await gm.hands.write(gm.field('Name').first(), name)
  await gm.key('Enter')
  await expect(gm.main.getByRole('heading', { level: 1 })).toHaveText(name)
}

/** Types what real dice gave, so that nothing depends on the app's own. */
export async function roll(gm: Gm, who: string, what: string, total: number) {
  await gm.enter(`Real dice of ${who}: ${what}`, total)
}

export const logs = (gm: Gm, line: string) => gm.sees(line, gm.page.getByRole('log'))

export async function end(gm: Gm, winner: string) {
  await gm.menu('More for this encounter', 'End the encounter')
  await gm.select('Winner', winner)
  await gm.submit('End it')
}

export async function applyResults(gm: Gm) {
  await gm.press('Review the results')
  await gm.check()
  await gm.submit('Apply the results')
  await expect(gm.find('button', 'See the results')).toBeVisible()
}
