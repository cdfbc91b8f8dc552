import { Backend } from '../../../electron/api/backend'
import { CALLS, open } from '../campaigns/calls'
import { clientOf } from '../campaigns/client'
import { usualAndLarge } from '../campaigns/generate'
import { bundled, interleave, median, type Benchmark } from '../harness'

/** Most calls take a few milliseconds: a round takes the median of several. */
const REPEATS = 3

const scale: Benchmark = async () => {
  const [usual, large] = (await usualAndLarge()).map((campaign) => {
    const backend = new Backend({ home: campaign.home, workerPath: bundled('worker') })
    return { campaign, backend, api: clientOf(backend) }
  })

  const rows = []
  for (const [name, call] of Object.entries({ open, ...CALLS })) {
    const on = (side: typeof usual) => async () => {
      const costs = []
      while (costs.length < (call === open ? 1 : REPEATS))
        costs.push(await call(side.api, side.campaign))
      return median(costs)
    }
    const found = await interleave({ usual: on(usual), large: on(large) })
    rows.push({ name, ratio: found.ratio('large', 'usual'), ms: found.median('large') })
  }
  await Promise.all([usual.backend.close(), large.backend.close()])

  rows.sort((a, b) => b.ratio - a.ratio)
  const texts = rows.map(
    ({ name, ratio, ms }) => `${name} ${ratio.toFixed(2)} (${ms.toFixed(1)} ms)`,
  )
  return {
    scaleRatio: {
      value: rows[0].ratio,
      goal: { atMost: 2 },
      detail: `the worst of ${rows.length}: ${texts[0]}`,
      note: `Large over usual, and the time on the large campaign: ${texts.join(', ')}.`,
    },
  }
}

export default scale
