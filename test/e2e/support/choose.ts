import type { Locator } from '@playwright/test'

/** Types in a combobox and picks the option that begins with that text. */
export async function choose(within: Locator, label: string, option: string) {
  await within.getByRole('combobox', { name: label, exact: true }).fill(option)
  await within
    .page()
    .getByRole('option')
    .filter({ hasText: new RegExp(`^\\s*${option}`) })
    .first()
    .click()
}
