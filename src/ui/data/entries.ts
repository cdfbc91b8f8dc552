import type { Tone } from '../tone'

export interface Fact {
  label: string
  value?: string | number | null
  /** Names a slot that draws the value. */
  key?: string
  tone?: Tone
  /** Sets the line off as the sum of those above. */
  total?: boolean
}

export interface TrackSegment {
  label: string
  size: number
  title?: string
}

export interface LogLine {
  id?: string | number
  text: string
  detail?: string
  tone?: Tone
  heading?: boolean
}
