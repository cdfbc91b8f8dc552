import { usualAndLarge, type Generated } from '../campaigns/generate'
import { inFreshProcess, interleave, type Benchmark } from '../harness'

const memory: Benchmark = async () => {
  const [usual, large] = await usualAndLarge()
  const peak = (campaign: Generated) => () =>
    inFreshProcess('memory', JSON.stringify(campaign)).kilobytes / 1024
  // Only the system’s cache of files has to warm up.
  const { median, ratio } = await interleave({ usual: peak(usual), large: peak(large) }, 1)
  const detail = `${median('large').toFixed(0)} MB, against ${median('usual').toFixed(0)}`
  return { memoryRatio: { value: ratio('large', 'usual'), goal: { atMost: 1.5 }, detail } }
}

export default memory
