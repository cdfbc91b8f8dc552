import type { z } from 'zod'
import { refuse } from '../rules/refusal'

/** JSON in a file is input like any other: it is parsed by schema on the way in. */
export function fromJson<Schema extends z.ZodType>(schema: Schema, text: string): z.output<Schema> {
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    return refuse('file.unreadableValue', { text: text.slice(0, 60) })
  }
}
