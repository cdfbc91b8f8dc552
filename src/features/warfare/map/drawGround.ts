import type { Square } from '@backend/rules/warfare/grid'
import { INKS, ROAD_INK, type Ink, type Pigment } from './ink'

type Pen = CanvasRenderingContext2D
export type Palette = Record<Pigment | 'surface', string>

export interface Ground {
  terrainAt(x: number, y: number): string | undefined
  roadAt(x: number, y: number): boolean
}

/** Whole squares, the last row and column included. */
export interface Region {
  left: number
  top: number
  right: number
  bottom: number
}

const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const
/** How far, in squares, what is drawn for one square can spread. */
export const SPREAD = 2

/** From −0.5 to 0.5, and always the same for a square, so that redrawing a part leaves no seam. */
function wobble(x: number, y: number, salt: number): number {
  const noise = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453
  return noise - Math.floor(noise) - 0.5
}

function centre(x: number, y: number, { built }: Ink): [number, number] {
  const stray = built ? 0 : 0.18
  return [x + 0.5 + wobble(x, y, 1) * stray, y + 0.5 + wobble(x, y, 2) * stray]
}

function tint(palette: Palette, pigment: Pigment, percent: number): string {
  return `color-mix(in srgb, ${palette[pigment]} ${percent}%, ${palette.surface})`
}

/** Round strokes from each square to its like, which run together into one shape with a darker rim. */
function wash(
  pen: Pen,
  palette: Palette,
  ink: Ink,
  squares: Square[],
  joins: (x: number, y: number) => boolean,
): void {
  const { width = 1.04, pigment } = ink
  const strokes = squares.map(({ x, y }) => {
    const path = new Path2D()
    const from = centre(x, y, ink)
    path.moveTo(...from)
    path.lineTo(from[0] + 0.001, from[1])
    for (const [dx, dy] of NEIGHBOURS) {
      const cutsCorner = dx !== 0 && dy !== 0 && (joins(x + dx, y) || joins(x, y + dy))
      const fillsBlock = joins(x + dx, y) && joins(x, y + dy)
      if (!joins(x + dx, y + dy) || (cutsCorner && width < 0.5 && !fillsBlock)) continue
      path.moveTo(...from)
      path.lineTo(...centre(x + dx, y + dy, ink))
    }
    return path
  })
  for (const [more, rim] of [
    [16, 0.06],
    [0, 0],
  ] as const) {
    pen.strokeStyle = tint(palette, pigment, ink.wash + more)
    pen.lineWidth = width + rim
    for (const path of strokes) pen.stroke(path)
  }
}

function sketch(pen: Pen, palette: Palette, ink: Ink, squares: Square[]): void {
  const body = new Path2D(ink.body)
  const lines = new Path2D(ink.lines)
  pen.fillStyle = tint(palette, ink.pigment, ink.pigment === 'good' ? 44 : 5)
  pen.strokeStyle = tint(palette, ink.pigment, 78)
  pen.lineWidth = 0.32
  for (const { x, y } of squares) {
    const size = ink.built ? 0.1 : 0.098 + wobble(x, y, 3) * 0.022
    pen.save()
    pen.translate(...centre(x, y, ink))
    pen.scale(size, size)
    pen.translate(-5, -5)
    pen.fill(body)
    pen.stroke(body)
    pen.stroke(lines)
    pen.restore()
  }
}

function rule(pen: Pen, palette: Palette, { left, top, right, bottom }: Region): void {
  pen.fillStyle = palette.ink
  pen.globalAlpha = 0.055
  for (let x = left; x <= right + 1; x++) pen.fillRect(x - 0.025, top, 0.05, bottom - top + 1)
  for (let y = top; y <= bottom + 1; y++) pen.fillRect(left, y - 0.025, right - left + 1, 0.05)
  pen.globalAlpha = 1
}

/** Draws one region afresh. The pen's unit is a square. */
export function drawGround(pen: Pen, palette: Palette, ground: Ground, region: Region): void {
  const { left, top, right, bottom } = region
  const byTerrain = new Map<string | undefined, Square[]>(Object.keys(INKS).map((id) => [id, []]))
  const roads: Square[] = []
  for (let y = top - SPREAD; y <= bottom + SPREAD; y++) {
    for (let x = left - SPREAD; x <= right + SPREAD; x++) {
      byTerrain.get(ground.terrainAt(x, y))?.push({ x, y })
      if (ground.roadAt(x, y)) roads.push({ x, y })
    }
  }
  pen.save()
  pen.beginPath()
  pen.rect(left, top, right - left + 1, bottom - top + 1)
  pen.clip()
  pen.fillStyle = tint(palette, 'earth', 5)
  pen.fill()
  pen.lineCap = pen.lineJoin = 'round'
  for (const [id, ink] of Object.entries(INKS)) {
    const kin = [id, ...(ink.joins ?? [])]
    wash(pen, palette, ink, byTerrain.get(id) ?? [], (x, y) =>
      kin.includes(ground.terrainAt(x, y) ?? ''),
    )
  }
  wash(pen, palette, ROAD_INK, roads, (x, y) => ground.roadAt(x, y))
  rule(pen, palette, region)
  for (const [id, ink] of Object.entries(INKS)) {
    const squares = byTerrain.get(id) ?? []
    sketch(
      pen,
      palette,
      ink,
      ink.built ? squares : squares.filter(({ x, y }) => !ground.roadAt(x, y)),
    )
  }
  pen.restore()
}
