import type { Locator } from '@playwright/test'

/** Types in a combobox and picks the first option that holds that text. */
export async function choose(within: Locator, label: string | RegExp, option: string) {
  await within.getByRole('combobox', { name: label, exact: true }).fill(option)
  await within.page().getByRole('option').filter({ hasText: option }).first().click()
}
