export type Pigment = 'water' | 'good' | 'earth' | 'ink' | 'accent' | 'air'

/** How a terrain is drawn. Paths are in a square of 10 by 10. */
export interface Ink {
  pigment: Pigment
  /** The strength of its wash, in percent. */
  wash: number
  /** In squares. Under 1, it runs as a ribbon from square to square. */
  width?: number
  /** The terrains that its wash runs into. */
  joins?: string[]
  /** Filled, then outlined. */
  body?: string
  lines?: string
  /** Built things stand straight; the rest is nudged, as if drawn by hand. */
  built?: boolean
}

const pine = (x: number, y: number): string =>
  `M${x} ${y}l1.2 1.9h-.6l1.3 1.9h-3.8l1.3-1.9h-.6zm0 3.8v1`
const roof = (x: number, y: number, half: number): string =>
  `M${x - half} ${y}q${half * 0.4} -.3 ${half * 0.55} -1.5h${half * 0.9}q${half * 0.15} 1.2 ${half * 0.55} 1.5z`
const storey = (x: number, y: number, half: number): string =>
  `M${x - half * 0.62} ${y}h${half * 1.24}v1.4h${-half * 1.24}z${roof(x, y, half)}`
const RAMPART = 'M1 9.4l1-1.6h6l1 1.6z'
const FORT = ['wall', 'tower', 'hall', 'smallCastle', 'castle', 'greatCastle']

function fort(body: string, wash: number): Ink {
  return { pigment: 'ink', wash, body, built: true, width: 0.92 }
}

/** In the order of drawing: later washes lie over earlier ones. */
export const INKS: Record<string, Ink> = {
  marsh: {
    pigment: 'air',
    wash: 13,
    joins: ['deepWater', 'stream'],
    lines:
      'M1.5 5h4M3.5 5V2.4M2.7 5l-.7-1.8M4.3 5l.8-2M5 8.4h3.6M6.8 8.4V6.4M6.1 8.4l-.6-1.4M7.5 8.4l.7-1.4',
  },
  hill: {
    pigment: 'earth',
    wash: 15,
    joins: ['mountain'],
    lines: 'M1 7q2.8-6 6 0M5.8 5.2q1.7-1.8 3.4 1.4M4.4 4.9l.5 1.3M5.3 5.9l.3.8',
  },
  mountain: {
    pigment: 'earth',
    wash: 27,
    body: 'M.2 9L4.2 .6l1.9 3.8 1-1.4L9.8 9',
    lines: 'M4.2 .6l.2 2.8-.8 1.2.9 2.4M6.1 4.4l.8 2.4M5.2 5l.6 1.8',
  },
  lightWoods: { pigment: 'good', wash: 12, joins: ['denseWoods'], body: pine(5, 2.5) },
  denseWoods: { pigment: 'good', wash: 26, body: pine(2.6, 0.8) + pine(7.4, 1.6) + pine(4.8, 4.8) },
  village: { pigment: 'accent', wash: 8, body: storey(3.2, 3.6, 2.2) + storey(6.8, 7, 2.2) },
  town: {
    pigment: 'accent',
    wash: 16,
    built: true,
    body: storey(2.7, 2.8, 2) + storey(7.3, 2.8, 2) + storey(2.7, 7.2, 2) + storey(7.3, 7.2, 2),
  },
  ruins: {
    pigment: 'ink',
    wash: 7,
    body: 'M2 8V3l1.3.8V8zM5 8V5.2l1.4-1V8zM7.4 8l.4-1h1l.2 1z',
    lines: 'M1 8h8.4',
  },
  stream: {
    pigment: 'water',
    wash: 22,
    width: 0.7,
    joins: ['deepWater'],
    lines: 'M3.4 5q.8-.8 1.6 0t1.6 0',
  },
  deepWater: {
    pigment: 'water',
    wash: 34,
    lines: 'M1.4 4q1-1.2 2 0 1-1.2 2 0M4.6 7.2q1-1.2 2 0 1-1.2 2 0',
  },
  wall: {
    pigment: 'ink',
    wash: 42,
    width: 0.44,
    joins: FORT,
    built: true,
    body: 'M3.8 3.8h2.4v2.4H3.8z',
  },
  tower: fort(`M3.4 9l.5-3.6h2.2L6.6 9z${storey(5, 3.8, 2.8)}`, 16),
  hall: fort(`${storey(5, 5.2, 4.2)}M1.8 6.6h6.4v1H1.8z`, 12),
  smallCastle: fort(RAMPART + storey(5, 6.4, 3.2), 18),
  castle: fort(RAMPART + storey(5, 6.4, 3.8) + storey(5, 3.6, 2.6), 22),
  greatCastle: fort(RAMPART + storey(5, 6.6, 4.4) + storey(5, 4.2, 3.2) + storey(5, 1.9, 2), 28),
}

export const ROAD_INK: Ink = { pigment: 'earth', wash: 30, width: 0.24 }
