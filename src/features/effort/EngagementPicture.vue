<script
  setup
  lang="ts"
  generic="Fighter extends Standing & { name: string }, Pair extends Omit<PairLine, 'reach'>"
>
import { ArrowLeft, ArrowRight, Swords } from '@lucide/vue'
import type { Component } from 'vue'
import type { PairLine } from '@backend/rules/effort/pairView'
import { t } from '@/app'
import { colourOf } from '@/ui'
import type { Standing } from '../encounters/facingRows'
import FacingSides, { type Stroke } from '../encounters/play/FacingSides.vue'
import { SIDE_TONES } from '../encounters/sides'

defineProps<{ fighters: Fighter[]; pairs: Pair[]; rowHeight: number }>()
defineSlots<{
  fighter(props: { fighter: Fighter }): unknown
  mark(props: { pair: Pair; a: Fighter; b: Fighter; icon: Component; label: string }): unknown
}>()

function strokeOf(pair: Pair, a: Fighter, b: Fighter): Stroke {
  const holder = [a, b].find(({ id }) => id === pair.distanceHeldBy)
  return {
    colour: holder ? colourOf(SIDE_TONES[holder.side]) : 'var(--ink-soft)',
    dashed: pair.ignoring.length > 0,
  }
}

function signOf(pair: Pair, a: Fighter, b: Fighter): { icon: Component; label: string } {
  const holds = ({ name }: Fighter, target: Fighter): string =>
    t('effort.screen.holds', { name, target: target.name })
  if (pair.distanceHeldBy === a.id) return { icon: ArrowRight, label: holds(a, b) }
  if (pair.distanceHeldBy === b.id) return { icon: ArrowLeft, label: holds(b, a) }
  return { icon: Swords, label: t('effort.screen.pair', { a: a.name, b: b.name }) }
}
</script>

<template>
  <FacingSides :label="t('effort.screen.picture')" :fighters :pairs :row-height :stroke-of>
    <template #fighter="{ fighter }"><slot name="fighter" :fighter /></template>
    <template #mark="{ pair, a, b }">
      <slot name="mark" :pair :a :b v-bind="signOf(pair, a, b)" />
    </template>
  </FacingSides>
</template>
