import { hash } from 'node:crypto'

/** Seeded chance, for choices that depend on what the campaign holds by then. */
export function seededChance() {
  const seed = process.env.SEED ?? 1159
  let drawn = 0
  const below = (count) => hash('sha1', `${seed} ${drawn++}`, 'buffer').readUInt32BE() % count
  return {
    below,
    happens: (probability) => below(1000) < probability * 1000,
    pick: (list) => list[below(Math.max(1, list.length))],
    shuffled: (list) =>
      list
        .map((item) => [below(1e9), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  }
}

const TEXTS = [
  'Ume',
  'Œil d’été',
  'Kitsu 桜 🌸',
  `'); DROP TABLE events; --`,
  '<b>{x}</b> | @:a $1',
  '=1+1',
  '7',
  'null',
  'constructor',
]

function drawNumber({ type, minimum = -1e9, maximum = 1e9, exclusiveMinimum, multipleOf }, chance) {
  const least = exclusiveMinimum === undefined ? minimum : exclusiveMinimum + 1
  if (chance.happens(0.04)) return chance.pick([least, maximum])
  const step = multipleOf ?? (type === 'integer' ? 1 : 0.5)
  const small = (chance.happens(0.1) ? -1 : 1) * step * chance.below(chance.pick([4, 8, 40]))
  return Math.min(maximum, small < least ? least + Math.abs(small) : small)
}

function drawText({ pattern, maxLength }, chance) {
  const fitting = TEXTS.filter((text) => new RegExp(pattern ?? '', 'u').test(text))
  return (chance.pick(fitting) ?? '').slice(0, maxLength)
}

/**
 * A value that fits a JSON Schema. `hint(field, schema)` may give a better one; `fullness` is the
 * chance that an optional field is given.
 */
export function drawInput(root, { chance, hint, fullness }) {
  function draw(schema, field, depth) {
    if (schema.$ref) return draw(root.$defs?.[schema.$ref.split('/').at(-1)] ?? root, field, depth)
    if ('const' in schema) return schema.const
    if (schema.enum) return chance.pick(schema.enum)
    const options = schema.anyOf ?? schema.oneOf ?? schema.allOf
    if (options) return draw(chance.pick(options), field, depth)
    const type = chance.pick([schema.type].flat())
    const several = (least = 0, most = 3) =>
      Array.from({ length: Math.min(most, least + (depth > 4 ? 0 : chance.below(3))) })
    const inner = (part, name = field) => draw(part, name, depth + 1)

    if (type === 'null') return null
    if (type === 'boolean') return chance.happens(0.5)
    if (type === 'array') {
      if (schema.prefixItems) return schema.prefixItems.map((part) => inner(part))
      return several(schema.minItems, schema.maxItems).map(() => inner(schema.items))
    }
    if (type === 'object' && schema.properties) {
      const given = Object.entries(schema.properties).filter(
        ([name]) => schema.required?.includes(name) || chance.happens(fullness),
      )
      return Object.fromEntries(given.map(([name, part]) => [name, inner(part, name)]))
    }
    if (type === 'object') {
      const keys = schema.required ?? several().map(() => inner(schema.propertyNames ?? {}))
      return Object.fromEntries(keys.map((key) => [key, inner(schema.additionalProperties ?? {})]))
    }
    const numeric = type === 'integer' || type === 'number'
    // Now and then a hint is ignored, so that unknown ids and senseless text are tried too.
    const hinted = chance.happens(0.95) ? hint(field, numeric) : undefined
    return hinted ?? (numeric ? drawNumber({ ...schema, type }, chance) : drawText(schema, chance))
  }
  return draw(root, '', 0)
}
