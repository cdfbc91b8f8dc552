<script
  setup
  lang="ts"
  generic="Fighter extends Standing, Pair extends { between: readonly string[] }"
>
import { computed } from 'vue'
import { colourOf } from '@/ui'
import { rowsOf, type Standing } from '../facingRows'
import { SIDE_TONES } from '../sides'

export interface Stroke {
  colour: string
  dashed: boolean
}

/** How far along a line its mark sits: the next spot serves when lines cross at their middles. */
const SPOTS = [0.5, 0.2, 0.8]

/** Each side in a column, and a line with a mark between those who are paired. */
const props = defineProps<{
  label: string
  fighters: readonly Fighter[]
  pairs: readonly Pair[]
  rowHeight: number
  strokeOf: (pair: Pair, a: Fighter, b: Fighter) => Stroke
}>()
defineSlots<{
  fighter(props: { fighter: Fighter }): unknown
  mark(props: { pair: Pair; a: Fighter; b: Fighter }): unknown
}>()

const rows = computed(() => rowsOf(props.fighters, props.pairs))
const topOf = ({ id }: Standing): number => (rows.value.get(id) ?? 0) * props.rowHeight
const height = computed(() => Math.max(0, ...props.fighters.map(topOf)) + props.rowHeight)

const lines = computed(() => {
  const middles: number[] = []
  return props.pairs.flatMap((pair) => {
    const [a, b] = ['a', 'b'].map((side) =>
      props.fighters.find((one) => one.side === side && pair.between.includes(one.id)),
    )
    if (!a || !b) return []
    const [from, to] = [topOf(a) + props.rowHeight / 2, topOf(b) + props.rowHeight / 2]
    const crossed = middles.filter((middle) => middle === from + to).length
    const spot = SPOTS[crossed % SPOTS.length] ?? 0.5
    middles.push(from + to)
    return {
      ...{ pair, a, b, from, to },
      at: { left: `${spot * 100}%`, top: `${from + (to - from) * spot}px` },
      ...props.strokeOf(pair, a, b),
    }
  })
})
</script>

<template>
  <div class="picture" role="group" :aria-label="label" :style="{ height: `${height}px` }">
    <div
      v-for="fighter in fighters"
      :key="fighter.id"
      class="place"
      :class="fighter.side"
      :style="{
        top: `${topOf(fighter)}px`,
        height: `${rowHeight}px`,
        '--camp': colourOf(SIDE_TONES[fighter.side]),
      }"
    >
      <slot name="fighter" :fighter />
    </div>
    <div class="ground">
      <svg width="100%" :height aria-hidden="true">
        <line
          v-for="{ pair, from, to, colour, dashed } in lines"
          :key="pair.between.join('.')"
          x1="0"
          x2="100%"
          :y1="from"
          :y2="to"
          :style="{ stroke: colour }"
          stroke-width="2"
          :stroke-dasharray="dashed ? '3 4' : undefined"
        />
      </svg>
      <div
        v-for="{ pair, a, b, at, colour } in lines"
        :key="pair.between.join('.')"
        class="mark"
        :style="{ ...at, color: colour }"
      >
        <slot name="mark" :pair :a :b />
      </div>
    </div>
  </div>
</template>

<style scoped>
.picture {
  position: relative;
  flex: none;
}

.place {
  position: absolute;
  display: grid;
  width: 39%;
  grid-template-columns: minmax(0, 1fr);
  padding-block: 2px;
}

.b {
  right: 0;
}

.ground {
  position: absolute;
  inset: 0 39%;
}

.mark {
  position: absolute;
  display: flex;
  border: 1.5px solid;
  border-radius: 12px;
  background: var(--surface);
  translate: -50% -50%;
}
</style>
