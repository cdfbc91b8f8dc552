import { randomFillSync, randomInt } from 'node:crypto'
import type { Dice } from '../../rules/dice/dice'

const BYTE_VALUES = 256
const BYTES_AT_A_TIME = 8192

/**
 * DI-11: a byte past the last whole set of faces is thrown away, so there is no modulo bias. Bytes
 * are fetched in bulk, since asking the system costs far more than a die does.
 */
export function diceFromBytes(fill: (bytes: Uint8Array) => unknown): Dice {
  const bytes = new Uint8Array(BYTES_AT_A_TIME)
  let used = bytes.length
  return {
    face(sides) {
      if (!(sides >= 1 && sides <= BYTE_VALUES)) return randomInt(1, sides + 1)
      for (;;) {
        if (used === bytes.length) {
          fill(bytes)
          used = 0
        }
        const byte = bytes[used++] ?? 0
        const face = byte % sides
        if (byte - face + sides <= BYTE_VALUES) return face + 1
      }
    },
  }
}

export const SYSTEM_DICE = diceFromBytes(randomFillSync)
