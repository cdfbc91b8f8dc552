import { basename } from 'node:path'
import { parseArgs } from 'node:util'
import type { Benchmark, Figure } from './harness'

const BENCHMARKS = import.meta.glob<Benchmark>(['./benchmarks/*.ts', './onRequest/*.ts'], {
  import: 'default',
})

function rowOf({ value, goal, detail }: Figure) {
  const figure = Number(value.toPrecision(3))
  if (!goal) return { figure, goal: '', met: '', detail }
  const met = 'atLeast' in goal ? value >= goal.atLeast : value <= goal.atMost
  const text = 'atLeast' in goal ? `≥ ${goal.atLeast}` : `≤ ${goal.atMost}`
  return { figure, goal: text, met: met ? 'yes' : 'NO', detail }
}

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' } },
  allowPositionals: true,
})
const known = new Map(
  Object.entries(BENCHMARKS).map(([path, load]) => [basename(path, '.ts'), load]),
)
const unknown = positionals.filter((name) => !known.has(name))
if (unknown.length > 0) {
  console.error(
    `No benchmark named ${unknown.join(', ')}. There are: ${[...known.keys()].join(', ')}.`,
  )
  process.exit(2)
}

const figures: [string, Figure][] = []
for (const [name, load] of known) {
  const usual = `./benchmarks/${name}.ts` in BENCHMARKS
  if (positionals.length > 0 ? !positionals.includes(name) : !usual) continue
  const benchmark = await load()
  figures.push(...Object.entries(await benchmark()))
}

if (values.json)
  console.log(JSON.stringify(Object.fromEntries(figures.map(([key, { value }]) => [key, value]))))
else {
  console.table(Object.fromEntries(figures.map(([key, figure]) => [key, rowOf(figure)])))
  for (const [, { note }] of figures) if (note) console.log(note)
}
