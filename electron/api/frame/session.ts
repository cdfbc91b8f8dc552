import { resolve } from 'node:path'
import { CampaignFile } from '../../db/campaignFile'
import { checkIsOurs } from '../../db/connect'
import type { Dice } from '../../rules/dice/dice'
import { refuse } from '../../rules/refusal'
import { Failed, failureOf } from './failure'
import type { Notice } from './protocol'

/** The campaign that is open, if any, and those who want to hear of its changes. */
export class Session {
  #file: CampaignFile | undefined
  readonly #listeners = new Set<(notice: Notice) => void>()

  constructor(
    readonly home: string,
    readonly dice: Dice,
  ) {}

  get path(): string | undefined {
    return this.#file?.path
  }

  /** Leaves the present campaign open if the other cannot be opened. */
  open(path: string): void {
    const whole = resolve(path)
    try {
      const file = CampaignFile.open(whole)
      this.#file?.close()
      this.#file = file
    } catch (error) {
      throw new Failed(failureOf(error, whole))
    }
  }

  close(): void {
    this.#file?.close()
    this.#file = undefined
  }

  /** The open campaign, once whatever other programs did to its file is taken into account. */
  current(): CampaignFile {
    const file = this.#file ?? refuse('file.noneOpen')
    const change = file.outsideChange()
    if (change === 'gone') refuse('file.moved', { path: file.path })
    if (change === 'written') checkIsOurs(file.sqlite, file.path)
    if (change === 'replaced') this.open(file.path)
    if (change !== 'none') this.announce({ event: 'changed', tables: [] })
    return this.#file ?? file
  }

  listen(listener: (notice: Notice) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  announce(notice: Notice): void {
    for (const listener of this.#listeners) listener(notice)
  }
}
