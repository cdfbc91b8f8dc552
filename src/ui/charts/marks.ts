import type { Tone } from '../tone'

export type Format = (value: number) => string

export interface Point {
  x: number
  y: number
}

export interface Bar {
  label: string
  value: number
  tone?: Tone
}

export interface Series {
  label: string
  points: readonly Point[]
  tone?: Tone
}

export interface TimelineSpan {
  from: number
  to: number
  label: string
  id?: string | number
  tone?: Tone
  /** Drawn in outline: planned rather than under way. */
  tentative?: boolean
}

export interface TimelineRow {
  label: string
  spans: readonly TimelineSpan[]
}
