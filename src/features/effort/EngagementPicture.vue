<script
  setup
  lang="ts"
  generic="Fighter extends Standing & { name: string }, Pair extends Omit<PairLine, 'reach'>"
>
import { ArrowLeft, ArrowRight, Swords } from '@lucide/vue'
import { computed, type Component } from 'vue'
import type { PairLine } from '@backend/rules/effort/pairView'
import { t } from '@/app'
import { colourOf } from '@/ui'
import { SIDE_TONES } from '../encounters/sides'
import { rowsOf, type Standing } from './layout'

/** How far along a line its mark sits: the next spot serves when lines cross at their middles. */
const SPOTS = [0.5, 0.2, 0.8]

const props = defineProps<{ fighters: Fighter[]; pairs: Pair[]; rowHeight: number }>()
defineSlots<{
  fighter(props: { fighter: Fighter }): unknown
  mark(props: { pair: Pair; a: Fighter; b: Fighter; icon: Component; label: string }): unknown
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
    const holder = [a, b].find(({ id }) => id === pair.distanceHeldBy)
    const arrow = holder === a ? ArrowRight : ArrowLeft
    return {
      ...{ pair, a, b, from, to },
      at: { left: `${spot * 100}%`, top: `${from + (to - from) * spot}px` },
      colour: holder ? colourOf(SIDE_TONES[holder.side]) : 'var(--ink-soft)',
      icon: holder ? arrow : Swords,
      label: holder
        ? t('effort.screen.holds', { name: holder.name, target: (holder === a ? b : a).name })
        : t('effort.screen.pair', { a: a.name, b: b.name }),
    }
  })
})
</script>

<template>
  <div
    class="picture"
    role="group"
    :aria-label="t('effort.screen.picture')"
    :style="{ height: `${height}px` }"
  >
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
          v-for="{ pair, from, to, colour } in lines"
          :key="pair.between.join('.')"
          x1="0"
          x2="100%"
          :y1="from"
          :y2="to"
          :style="{ stroke: colour }"
          stroke-width="2"
          :stroke-dasharray="pair.ignoring.length > 0 ? '3 4' : undefined"
        />
      </svg>
      <div
        v-for="{ pair, a, b, at, colour, icon, label } in lines"
        :key="pair.between.join('.')"
        class="mark"
        :style="{ ...at, color: colour }"
      >
        <slot name="mark" :pair :a :b :icon :label />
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
