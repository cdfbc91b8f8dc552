import { expect, type Locator } from '@playwright/test'

/** What a GM does to a control, with the pointer or without. */
export interface Hands {
  press(control: Locator): Promise<void>
  write(field: Locator, text: string): Promise<void>
  /** An option of the list or menu that is open. */
  take(option: Locator): Promise<void>
  select(list: Locator, index: number): Promise<void>
}

export const pointer: Hands = {
  press: (control) => control.click(),
  async write(field, text) {
    await field.click()
    await field.fill(text)
  },
  take: (option) => option.click(),
  select: async (list, index) => void (await list.selectOption({ index })),
}

const MOST_KEYS = 200

/** Runs in the page: the key that brings the focus nearer, or nothing once it is there. */
function keyTowards(control: Element) {
  const focused = document.activeElement
  if (focused === control) return undefined
  const ahead = focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING
  const group = control.matches('[role=tab], [role=radio], [type=radio], [role=menuitem], tr')
    ? control.closest('[role=tablist], [role=radiogroup], fieldset, [role=menu], tbody')
    : null
  if (!group?.contains(focused)) return ahead ? 'Tab' : 'Shift+Tab'
  if (group.matches('[role=tablist]')) return ahead ? 'ArrowRight' : 'ArrowLeft'
  return ahead ? 'ArrowDown' : 'ArrowUp'
}

async function reach(control: Locator) {
  await expect(control).toBeEnabled()
  let element = await control.elementHandle()
  for (let keys = 0; keys < MOST_KEYS; keys++) {
    if (!(await element.evaluate((one) => one.isConnected))) element = await control.elementHandle()
    const key = await element.evaluate(keyTowards)
    if (!key) return
    await control.page().keyboard.press(key)
  }
  throw new Error(`The keyboard does not reach ${control}`)
}

export const keyboard: Hands = {
  async press(control) {
    await reach(control)
    const ticks = await control.evaluate((one) => one.matches('input, [role=radio]'))
    await control.page().keyboard.press(ticks ? 'Space' : 'Enter')
  },
  async write(field, text) {
    await reach(field)
    await field.page().keyboard.press('ControlOrMeta+a')
    await field.page().keyboard.insertText(text)
  },
  async take(option) {
    const keys = option.page().keyboard
    await expect(option).toBeVisible()
    await expect(async () => {
      if ((await option.getAttribute('data-highlighted')) === null) await keys.press('ArrowDown')
      expect(await option.getAttribute('data-highlighted')).not.toBeNull()
    }).toPass({ intervals: [0], timeout: 20_000 })
    await keys.press('Enter')
  },
  async select(list, index) {
    await reach(list)
    // A choice can rename the card in which the list was found.
    const element = await list.elementHandle()
    const chosen = () => element.evaluate((one) => one.selectedIndex)
    await expect(async () => {
      const at = await chosen()
      if (at !== index) await list.page().keyboard.press(at < index ? 'ArrowDown' : 'ArrowUp')
      expect(await chosen()).toBe(index)
    }).toPass({ intervals: [0], timeout: 20_000 })
  },
}
