import type { z } from 'zod'
import type * as groups from './methods'

export interface ClientOptions {
  progress?(done: number): void
  signal?: AbortSignal
}

type Call<Method> = Method extends {
  input: infer Schema extends z.ZodType
  run(...args: never[]): infer Result
}
  ? Record<string, never> extends z.input<Schema>
    ? (input?: z.input<Schema>, options?: ClientOptions) => Promise<Awaited<Result>>
    : (input: z.input<Schema>, options?: ClientOptions) => Promise<Awaited<Result>>
  : never

/** The backend as its callers see it, inferred from the declarations of its methods. */
export type Api = {
  [Group in keyof typeof groups]: {
    [Name in keyof (typeof groups)[Group]]: Call<(typeof groups)[Group][Name]>
  }
}
