import { onScopeDispose } from 'vue'

export interface TypedRoll {
  key(): string
  isTyped(): boolean
  /** False when the dice are refused. */
  submit(): Promise<boolean>
}

/** Whose roll was last answered from the keyboard. */
export const typing: { lastFor: string | null } = { lastFor: null }

const onScreen = new Set<TypedRoll>()

export function useTypedRoll(roll: TypedRoll): void {
  onScreen.add(roll)
  onScopeDispose(() => onScreen.delete(roll))
}

/** Sends the dice that were typed without Enter. Gives their keys, or null if some were refused. */
export async function submitTypedRolls(): Promise<string[] | null> {
  const typed = [...onScreen].filter((roll) => roll.isTyped())
  const keys = typed.map((roll) => roll.key())
  for (const roll of typed) if (!(await roll.submit())) return null
  return keys
}
