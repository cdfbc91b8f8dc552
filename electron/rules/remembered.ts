/**
 * Works a value out once for each object. The rules never change an object that they have been
 * given, and a move shares all that it leaves alone, so a forecast meets the same ones throughout.
 */
export function remembered<Key extends object, Result extends object>(
  workOut: (key: Key) => Result,
): (key: Key) => Result {
  const known = new WeakMap<Key, Result>()
  return (key) => {
    let result = known.get(key)
    if (!result) known.set(key, (result = workOut(key)))
    return result
  }
}
