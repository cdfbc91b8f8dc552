import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { examine, type Examination, type Verdict } from '../../db/backups/examine'
import { takeBackup } from '../../db/backups/take'
import { CampaignFile } from '../../db/campaignFile'
import { checkIsSound } from '../../db/damage'
import { stampOf } from '../../db/stamp'
import type { Dice } from '../../rules/dice/dice'
import type { Phrase } from '../../rules/phrase'
import { refuse } from '../../rules/refusal'
import { Failed, failureOf } from './failure'
import { Keeper } from './keeper'
import type { Notice } from './protocol'

interface Open {
  file: CampaignFile
  keeper: Keeper
  /** True once another program has taken the file from its path, and what it held was backed up. */
  salvaged?: boolean
}

/** The campaign that is open, if any, and those who want to hear of its changes. */
export class Session {
  /** The file that the app last failed to open, until another is opened. */
  trouble: { path: string; reasons: Phrase[] } | null = null
  /** How many times another program has put another file in the campaign's place. */
  replacements = 0
  #open: Open | undefined
  #leaving: Promise<unknown> = Promise.resolve()
  readonly #listeners = new Set<(notice: Notice) => void>()

  constructor(
    readonly home: string,
    readonly dice: Dice,
    readonly inWorker = async (examination: Examination): Promise<Verdict> => examine(examination),
  ) {}

  get path(): string | undefined {
    return this.#open?.file.path
  }

  get keeper(): Keeper {
    return this.#open?.keeper ?? refuse('file.noneOpen')
  }

  /** Leaves the present campaign open if the other cannot be opened. */
  open(path: string): void {
    const next = this.#connect(resolve(path))
    this.close()
    this.#open = next
  }

  close(): void {
    if (!this.#open) return
    const { file, keeper } = this.#open
    this.#open = undefined
    file.close()
    this.#leaving = Promise.allSettled([this.#leaving, keeper.leave()])
  }

  /** Waits for the last backups of the campaigns that were closed. */
  async settled(): Promise<void> {
    await this.#leaving
  }

  /** The open campaign, once whatever other programs did to its file is taken into account. */
  current(): CampaignFile {
    let open = this.#open ?? refuse('file.noneOpen')
    const change = open.file.outsideChange()
    if (change === 'gone' || change === 'replaced') this.#salvage(open)
    else open.salvaged = false
    if (change === 'gone') refuse('file.moved', { path: open.file.path })
    if (change === 'replaced' || change === 'overwritten') open = this.#reopen(open)
    if (change === 'replaced') this.replacements++
    if (change !== 'none') this.announce({ event: 'changed', tables: [] })
    open.keeper.refuseIfDamaged()
    return open.file
  }

  listen(listener: (notice: Notice) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }

  announce(notice: Notice): void {
    for (const listener of this.#listeners) listener(notice)
  }

  #connect(path: string): Open {
    const { home, inWorker } = this
    const changed = (): void => this.announce({ event: 'changed', tables: [] })
    try {
      const file = CampaignFile.open(path, (sqlite) => {
        checkIsSound(sqlite, path)
        takeBackup(home, { sqlite, path, stamp: stampOf(path) }, 'migration')
      })
      return { file, keeper: new Keeper({ home, inWorker, changed }, path, file.uid) }
    } catch (error) {
      throw new Failed(failureOf(error, path))
    }
  }

  #reopen({ file, keeper }: Open): Open {
    const open = this.#connect(file.path)
    file.close()
    this.#open = open
    open.keeper.attended = keeper.attended
    open.keeper.failure = keeper.failure
    if (keeper.attended) void open.keeper.start()
    return open
  }

  /** A sync tool may bring an older file: the one that it displaced lives on in our connection. */
  #salvage(open: Open): void {
    const { sqlite, path, stamp } = open.file
    // Our connection would take the new file's journal for its own.
    if (open.salvaged || existsSync(`${path}-journal`)) return
    open.salvaged = true
    try {
      takeBackup(this.home, { sqlite, path, stamp }, 'displaced')
    } catch (error) {
      open.keeper.failure = failureOf(error).reasons[0] ?? null
    }
  }
}
