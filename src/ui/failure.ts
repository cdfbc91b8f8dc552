/** The reason to show, or nothing when the user called the action off. */
export function reasonOf(failure: unknown): string | undefined {
  if (!(failure instanceof Error)) return String(failure)
  return failure.name === 'AbortError' ? undefined : failure.message || failure.name
}
