import { mixIn, MOST_DICE, NO_CHANCE, type KeptSums } from './keptSums'

// A die that explodes on 10 is worth 10 plus a new die. So either the lowest kept die shows a face
// from 1 to 9, or every kept die exploded, and the pool is a smaller one, 10 higher for each.
// This runs once, before the engine has compiled it: the long loops are all in `mixIn`, which is
// small enough to be compiled at once, and lists stay short for as long as they can.

const FACE = 0.1
const CERTAIN = Float64Array.of(1)

/** Higher sums are less likely than 1e-12, all together. */
function lengthFor(kept: number): number {
  return 140 + 13 * kept
}

/** By how much 0, 1, 2… dice exceed `face` in all, while each is within 10 of it. */
function excessesOver(face: number): Float64Array[] {
  const excesses: Float64Array[] = [CERTAIN]
  for (let dice = 1; dice < MOST_DICE; dice++) {
    const fewer = excesses[dice - 1] ?? NO_CHANCE
    const sums = new Float64Array(10 * dice + 1)
    for (let value = face + 1; value < 10; value++) mixIn(sums, fewer, FACE, value - face)
    for (let value = 11; value <= face + 10; value++) mixIn(sums, fewer, FACE * FACE, value - face)
    excesses.push(sums)
  }
  return excesses
}

/** Adds the throws whose lowest kept die shows `face`, with so many dice above it. */
function addThrows(table: KeptSums, face: number, above: number, excess: Float64Array): void {
  // The chance that the other dice all show the face, times the ways to place those above.
  let allEqual = 1
  for (let others = 1; above + others <= MOST_DICE; others++) {
    allEqual *= (FACE * (above + others)) / others
    const row = table[above + others] ?? []
    // A pool that drops so many dice allows that many at most to lie under the face.
    let exactly = allEqual
    let atMost = 0
    for (let dropped = 0; dropped < others; dropped++) {
      const kept = above + others - dropped
      atMost += exactly
      mixIn(row[kept] ?? NO_CHANCE, excess, atMost, face * kept)
      exactly *= ((face - 1) * (others - dropped)) / (dropped + 1)
    }
  }
}

/**
 * Lets one more die of the throws so far go 10, 20, 30… higher, each step ten times rarer: `mixIn`
 * reads what it has just written. Throws come with the most dice above first, so each die has its turn.
 */
function letOneDieRise(table: KeptSums, above: number): void {
  for (let rolled = above + 1; rolled <= MOST_DICE; rolled++) {
    for (let kept = above + 1; kept <= rolled; kept++) {
      const sums = table[rolled]?.[kept] ?? NO_CHANCE
      mixIn(sums, sums, FACE, 10)
    }
  }
}

/** Adds the throws whose kept dice all explode. The smaller pools must be complete. */
function addExplosions(table: KeptSums, rolled: number, kept: number): void {
  const sums = table[rolled]?.[kept] ?? NO_CHANCE
  let chance = (1 - FACE) ** rolled
  for (let exploded = 1; exploded <= rolled; exploded++) {
    chance *= ((rolled - exploded + 1) * FACE) / (exploded * (1 - FACE))
    // Last comes this very pool, whose lower sums are complete by the time they are read.
    if (exploded >= kept) mixIn(sums, table[exploded]?.[kept] ?? NO_CHANCE, chance, 10 * kept)
  }
}

/** What `keptSumsOf` gives for dice that explode on 10, with no emphasis, many times sooner. */
export function usualKeptSums(): KeptSums {
  const excesses: Float64Array[][] = [[]]
  for (let face = 1; face < 10; face++) excesses.push(excessesOver(face))
  const table: KeptSums = [[CERTAIN]]
  for (let rolled = 1; rolled <= MOST_DICE; rolled++) {
    const row: Float64Array[] = [NO_CHANCE]
    for (let kept = 1; kept <= rolled; kept++) row.push(new Float64Array(lengthFor(kept)))
    table.push(row)
  }

  for (let above = MOST_DICE - 1; above >= 0; above--) {
    for (let face = 1; face < 10; face++) {
      addThrows(table, face, above, excesses[face]?.[above] ?? NO_CHANCE)
    }
    if (above > 0) letOneDieRise(table, above)
  }
  for (let rolled = 1; rolled <= MOST_DICE; rolled++) {
    for (let kept = 1; kept <= rolled; kept++) addExplosions(table, rolled, kept)
  }
  return table
}
