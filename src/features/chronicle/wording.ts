import { language, say, t, type api, type ResultOf } from '@/app'
import messages from './messages'

export type Recap = ResultOf<typeof api.chronicle.recap>

export function sessionName({ number, title }: { number: number; title: string }): string {
  return [t('chronicle.session.numbered', { number: String(number) }), title]
    .filter(Boolean)
    .join(' · ')
}

export function realDate(date: string): string {
  return new Date(`${date}T12:00`).toLocaleDateString(language.value, { dateStyle: 'long' })
}

export function kindLabel(kind: string): string {
  return Object.hasOwn(messages.kind, kind) ? t(`chronicle.kind.${kind}`) : kind
}

export function byDay<Line extends { day: number }>(
  lines: Line[],
): { day: number; lines: Line[] }[] {
  const days: { day: number; lines: Line[] }[] = []
  for (const line of lines) {
    const last = days.at(-1)
    if (last?.day === line.day) last.lines.push(line)
    else days.push({ day: line.day, lines: [line] })
  }
  return days
}

export function recapTitle({ session }: Recap): string {
  return session ? sessionName(session) : t('chronicle.recap.soFar')
}

export function recapDates({ session, toDay }: Recap): string {
  if (!session) return say({ day: toDay })
  const days = [...new Set([session.day, toDay])].map((day) => say({ day })).join(' – ')
  return `${days} · ${t('chronicle.session.played', { date: realDate(session.playedOn) })}`
}
