import { expect, type Locator } from '@playwright/test'
import type { App } from '../support/app'
import { keyboard, type Hands } from './hands'
import { anyOf, wordings, type Words } from './words'

/** A game master at the screens. The chapters speak English; she finds each label in her language. */
export class Gm {
  constructor(
    readonly app: App,
    readonly language: 'en' | 'fr',
    readonly hands: Hands,
  ) {}

  get page() {
    return this.app.page
  }

  get main() {
    return this.page.getByRole('main')
  }

  get dialog() {
    return this.page.getByRole('dialog')
  }

  /** Matches a whole label, in which `*` stands for anything. */
  label(words: Words) {
    return new RegExp(`^\\s*${anyOf(wordings(words, this.language))}\\s*$`)
  }

  find(role, words: Words, within: Locator = this.page.locator('body')) {
    return within.getByRole(role, { name: this.label(words) })
  }

  field(words: Words, within: Locator = this.page.locator('body')) {
    return within
      .getByLabel(this.label(words))
      .and(within.locator('input, textarea, select'))
      .filter({ visible: true })
  }

  row(text: string, within = this.main) {
    return within.getByRole('row').filter({ hasText: text }).first()
  }

  async press(words: Words, within?: Locator, role = 'button') {
    await this.use(this.find(role, words, within).first())
  }

  async use(control: Locator) {
    await this.hands.press(control)
    await this.app.settle()
  }

  tab(words: Words) {
    return this.press(words, undefined, 'tab')
  }

  follow(words: Words, within = this.main) {
    return this.press(words, within, 'link')
  }

  /** Presses a dialog's button, and sees it close. */
  async submit(words: Words) {
    await this.press(words, this.dialog)
    await expect(this.dialog).toBeHidden()
  }

  async key(key: string) {
    await this.page.keyboard.press(key)
    await this.app.settle()
  }

  write(words: Words, text: string | number, within?: Locator) {
    return this.hands.write(this.field(words, within), String(text))
  }

  async enter(words: Words, text: string | number, within?: Locator) {
    await this.write(words, text, within)
    await this.key('Enter')
  }

  /** Types in a combobox, and takes the option that holds those words. */
  async choose(words: Words, option: Words, within?: Locator) {
    const [text] = wordings(option, this.language)
    await this.write(words, text, within)
    await this.#take(this.page.getByRole('listbox').getByRole('option').filter({ hasText: text }))
  }

  async select(words: Words, option: Words, within?: Locator) {
    const list = this.field(words, within)
    const wanted = this.label(option)
    await expect(list.locator('option', { hasText: wanted }).first()).toBeAttached()
    const texts = await list.locator('option').allTextContents()
    await this.hands.select(
      list,
      texts.findIndex((text) => wanted.test(text)),
    )
    await this.app.settle()
  }

  async menu(words: Words, item: Words) {
    await this.press(words)
    await this.#take(this.find('menuitem', item))
  }

  /** One of the side bar's screens: from the keyboard, the palette is the short way. */
  async open(screen: string) {
    if (this.hands !== keyboard) return this.follow(screen, this.find('navigation', 'Screens'))
    await this.key('ControlOrMeta+k')
    await this.choose('Find anything, or run a command', screen, this.dialog)
    await expect(this.dialog).toBeHidden()
  }

  async sees(words: Words, within = this.main) {
    await expect(within).toContainText(new RegExp(anyOf(wordings(words, this.language))))
  }

  /** What the sheet shows as left to spend. */
  hasXp(left: number, earned: number) {
    return this.sees([`${left} of ${earned}`, `${left} sur ${earned}`])
  }

  check() {
    return this.app.checkScreen()
  }

  async #take(options: Locator) {
    await this.app.settle()
    await this.hands.take(options.first())
    await this.app.settle()
  }
}
