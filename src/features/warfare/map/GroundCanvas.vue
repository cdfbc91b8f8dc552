<script setup lang="ts">
import { useMutationObserver } from '@vueuse/core'
import { onMounted, useTemplateRef, watch } from 'vue'
import type { BattleMap, Terrain } from '@backend/rules/warfare/battleMap'
import { drawGround, SPREAD, type Ground, type Palette, type Region } from './drawGround'
import { ROAD, sizeOf } from './squares'

const MOST_PIXELS = 3200
const MOST_PIXELS_A_SQUARE = 72

const props = defineProps<{ map: BattleMap; terrains: readonly Terrain[] }>()
const canvas = useTemplateRef('canvas')
let drawn: BattleMap | undefined

function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element)
  const token = (name: string): string => style.getPropertyValue(`--${name}`)
  return {
    surface: token('surface'),
    ink: token('ink'),
    accent: token('accent'),
    good: token('good'),
    earth: token('earth'),
    water: token('water'),
    air: token('air'),
  }
}

/** Around the squares that differ, so that a brush stroke does not redraw a whole map. */
function changed(before: BattleMap, after: BattleMap): Region | undefined {
  const region = { left: Infinity, top: Infinity, right: -1, bottom: -1 }
  after.rows.forEach((row, y) => {
    if (row === before.rows[y] && after.roads[y] === before.roads[y]) return
    for (let x = 0; x < row.length; x++) {
      const paved = (map: BattleMap): boolean => map.roads[y]?.[x] === ROAD
      if (row[x] === before.rows[y]?.[x] && paved(after) === paved(before)) continue
      region.left = Math.min(region.left, x - SPREAD)
      region.top = Math.min(region.top, y - SPREAD)
      region.right = Math.max(region.right, x + SPREAD)
      region.bottom = y + SPREAD
    }
  })
  return region.right < 0 ? undefined : region
}

function draw(): void {
  const element = canvas.value
  const pen = element?.getContext('2d', { alpha: false })
  if (!element || !pen) return
  const { map } = props
  const { width, height } = sizeOf(map)
  const scale = Math.min(MOST_PIXELS_A_SQUARE, Math.floor(MOST_PIXELS / Math.max(width, height)))
  if (element.width !== width * scale || element.height !== height * scale) {
    Object.assign(element, { width: width * scale, height: height * scale })
    drawn = undefined
  }
  const region = drawn
    ? changed(drawn, map)
    : { left: 0, top: 0, right: width - 1, bottom: height - 1 }
  drawn = map
  if (!region) return
  const ids = new Map(props.terrains.map(({ letter, id }) => [letter, id]))
  // Beyond its edge the map goes on as it ends, so that a river runs off the page.
  const letter = (layer: string[], x: number, y: number): string =>
    layer[Math.max(0, Math.min(height - 1, y))]?.[Math.max(0, Math.min(width - 1, x))] ?? ''
  const ground: Ground = {
    terrainAt: (x, y) => ids.get(letter(map.rows, x, y)),
    // In a single row, as on the palette, a road runs across and does not spread.
    roadAt: (x, y) => (height > 1 || y === 0) && letter(map.roads, x, y) === ROAD,
  }
  pen.setTransform(scale, 0, 0, scale, 0, 0)
  drawGround(pen, paletteOf(element), ground, region)
}

function redraw(): void {
  drawn = undefined
  draw()
}

onMounted(draw)
watch(() => props.map, draw)
watch(() => props.terrains.length, redraw)
useMutationObserver(document.documentElement, redraw, { attributeFilter: ['data-theme'] })
</script>

<template>
  <canvas ref="canvas" aria-hidden="true" />
</template>
