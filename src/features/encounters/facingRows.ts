import type { Side } from '@backend/rules/encounter/combatant'

export interface Standing {
  id: string
  side: Side
}

/**
 * Each fighter's row in their side's column. Those who fight together stay together, the smaller
 * side centred on the larger, so that lines are short and seldom cross. The unengaged come last.
 */
export function rowsOf(
  fighters: readonly Standing[],
  pairs: readonly { between: readonly string[] }[],
): Map<string, number> {
  const byId = new Map(fighters.map((one) => [one.id, one]))
  const rows = new Map<string, number>()
  let top = 0
  const place = (group: Standing[], centred: boolean): void => {
    const columns = ['a', 'b'].map((side) => group.filter((one) => one.side === side))
    const height = Math.max(...columns.map(({ length }) => length))
    for (const column of columns) {
      const first = top + (centred ? (height - column.length) / 2 : 0)
      column.forEach(({ id }, index) => rows.set(id, first + index))
    }
    top += height
  }

  for (const fighter of fighters) {
    if (rows.has(fighter.id)) continue
    // A set visits what is added to it while it is read.
    const group = new Set([fighter])
    for (const { id } of group) {
      const met = pairs.flatMap(({ between }) => (between.includes(id) ? between : []))
      for (const other of met.flatMap((one) => byId.get(one) ?? [])) group.add(other)
    }
    if (group.size > 1) place([...group], true)
  }
  place(
    fighters.filter(({ id }) => !rows.has(id)),
    false,
  )
  return rows
}
