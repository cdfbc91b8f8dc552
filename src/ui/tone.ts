const SERIES = ['water', 'accent', 'good', 'void', 'warn', 'air', 'earth'] as const

/** A colour token. Each is readable as text on any surface, and under `--on-accent` text. */
export type Tone = (typeof SERIES)[number] | 'fire' | 'ink' | 'neutral'

export function colourOf(tone: Tone): string {
  return `var(--${tone === 'neutral' ? 'ink-soft' : tone})`
}

/** Tells neighbours apart when they have no tone of their own. */
export function toneAt(index: number): Tone {
  return SERIES[index % SERIES.length] ?? 'neutral'
}
