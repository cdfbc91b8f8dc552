import type { Dice } from '../rules/dice/dice'
import type { Reading } from './frame/context'
import { Failed, failureOf } from './frame/failure'
import type { Method } from './frame/method'
import { methodNamed } from './frame/registry'
import { Session } from './frame/session'
import { SYSTEM_DICE } from './frame/systemDice'
import { runTask } from './frame/task'
import { read, write } from './frame/transactions'
import { Workers, type TaskRunner, type Watch } from './frame/workers'

export interface BackendOptions {
  /** The folder of preferences and backups. */
  home: string
  /** The built `worker.js`. Without it, jobs run on this thread. */
  workerPath?: string
  dice?: Dice
  /** Told of each fault of ours. */
  log?(line: string): void
}

export interface CallOptions extends Partial<Watch> {
  /** Overrides the game limits that the call breaks. */
  force?: boolean
}

const THIS_THREAD: TaskRunner = {
  run: (task, { progress }) => runTask(task, progress),
  close: async () => {},
}

/** The router, which all three hosts share. */
export class Backend {
  readonly session: Session
  readonly #workers: TaskRunner
  #queue: Promise<unknown> = Promise.resolve()
  #watcher: NodeJS.Timeout | undefined

  constructor(private readonly options: BackendOptions) {
    this.session = new Session(options.home, options.dice ?? SYSTEM_DICE)
    this.#workers = options.workerPath ? new Workers(options.workerPath) : THIS_THREAD
  }

  /** Rejects with a `Failed`, and with nothing else. */
  async call(name: string, input: unknown = {}, options: CallOptions = {}): Promise<unknown> {
    try {
      return (await this.#dispatch(name, methodNamed(name), input, options)) ?? null
    } catch (error) {
      const failure = failureOf(error, this.session.path)
      if (failure.kind === 'fault') this.options.log?.(`${name}: ${failure.trace}`)
      throw new Failed(failure)
    }
  }

  /** Looks once a second for changes made from outside. */
  watch(): void {
    let troubled = false
    const look = (): void => {
      const before = troubled
      try {
        if (this.session.path) this.session.current()
        troubled = false
      } catch {
        troubled = true
      }
      // The screens' own calls then meet the trouble, or its end, and say so.
      if (troubled !== before) this.session.announce({ event: 'changed', tables: [] })
    }
    this.#watcher ??= setInterval(() => void this.#inTurn(look), 1000).unref()
  }

  /** Waits for the calls under way. */
  async close(): Promise<void> {
    clearInterval(this.#watcher)
    await this.#inTurn(() => this.session.close())
    await this.#workers.close()
  }

  #inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const turn = this.#queue.then(work)
    this.#queue = turn.catch(() => {})
    return turn
  }

  #read<Result>(work: (reading: Reading) => Result | Promise<Result>): Promise<Result> {
    return this.#inTurn(() => read(this.session.current(), this.session, work))
  }

  #dispatch(name: string, method: Method, raw: unknown, options: CallOptions): unknown {
    const { force = false, progress = (): void => {}, signal } = options
    const { session } = this
    const input = method.input.parse(raw)
    switch (method.kind) {
      case 'pure':
        return method.run({ progress }, input)
      case 'session':
        return this.#inTurn(() => method.run(session, input))
      case 'query':
        return this.#read((reading) => method.run(reading, input))
      case 'mutation':
        return this.#inTurn(async () => {
          const { result, tables } = await write(session.current(), session, force, (writing) =>
            method.run(writing, input),
          )
          session.announce({ event: 'changed', tables })
          return result
        })
      case 'readingJob':
      case 'writingJob':
        return this.#inTurn(async () => {
          const campaign = { path: session.current().path, home: session.home, force }
          const result = await this.#workers.run(
            { method: name, input: raw, campaign },
            { progress, signal },
          )
          session.current()
          return result
        })
      case 'spreadJob':
        return method.run(
          {
            progress,
            read: (work) => this.#read(work),
            inWorker: (part, given, heard = () => {}) =>
              this.#workers.run({ method: part, input: given }, { progress: heard, signal }),
          },
          input,
        )
    }
  }
}
