import { useElementSize } from '@vueuse/core'
import type { ScaleLinear } from 'd3-scale'
import { useTemplateRef, type Ref } from 'vue'

const LETTER_WIDTH = 6.5

/** Follows the width of the element marked `ref="frame"`, so that text is never stretched. */
export function useFrameWidth(): Readonly<Ref<number>> {
  return useElementSize(useTemplateRef<HTMLElement>('frame'), { width: 240, height: 0 }).width
}

/** The least and greatest values, kept apart so that a scale can be drawn on them. */
export function extentOf(values: readonly number[]): [number, number] {
  if (!values.length) return [0, 1]
  const least = values.reduce((a, b) => Math.min(a, b))
  const most = values.reduce((a, b) => Math.max(a, b))
  return [least, most > least ? most : least + 1]
}

/** Whole data gets whole ticks: there is no turn 1.5. */
export function ticksOf(
  scale: ScaleLinear<number, number>,
  count: number,
  values: readonly number[],
): number[] {
  const ticks = scale.ticks(Math.max(2, count))
  return values.every(Number.isInteger) ? ticks.filter(Number.isInteger) : ticks
}

export function widthOf(texts: readonly string[]): number {
  return LETTER_WIDTH * texts.reduce((most, text) => Math.max(most, text.length), 1)
}

/** Keeps a label near either edge from being cut. */
export function anchorAt(x: number, text: string, width: number): 'start' | 'middle' | 'end' {
  const half = widthOf([text]) / 2
  if (x < half) return 'start'
  return x > width - half ? 'end' : 'middle'
}
