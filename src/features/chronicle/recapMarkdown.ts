import { withoutLinks } from '@phrases/links'
import { say, t } from '@/app'
import { byDay, recapDates, recapTitle, type Recap } from './wording'

/** Names and lines are plain text, whatever marks they hold. */
function plain(text: string): string {
  return text
    .replace(/\s*\n\s*/g, ' ')
    .replace(/[\\`*_[\]<>~&]|^[#+-]/g, '\\$&')
    .replace(/^(\d+)([.)]) /, '$1\\$2 ')
}

const list = (lines: string[]): string => lines.map((line) => `- ${plain(line)}`).join('\n')

/** All of a recap that comes under its title and dates. */
export function recapBody({ session, notes, events, abridged }: Recap): string {
  const blocks: string[] = []
  if (session) {
    const names = session.present.map(({ name }) => name)
    if (names.length > 0) blocks.push(plain(t('chronicle.recap.with', { names })))
    blocks.push(withoutLinks(session.text, session.links, plain))
    const awards = session.awards.map(({ name, gains }) =>
      t('character.labelled', { label: name, what: gains }),
    )
    if (awards.length > 0) blocks.push(`## ${t('chronicle.session.awards')}`, list(awards))
  }
  for (const { title, text, links } of notes)
    blocks.push(`## ${plain(title)}`, withoutLinks(text, links, plain))
  if (events.length > 0) blocks.push(`## ${t('chronicle.timeline')}`)
  for (const { day, lines } of byDay(events))
    blocks.push(`### ${say({ day })}`, list(lines.map(({ text }) => say(text))))
  if (abridged) blocks.push(`*${t('chronicle.recap.abridged')}*`)
  return blocks.filter((block) => block.trim() !== '').join('\n\n')
}

export function recapMarkdown(recap: Recap): string {
  return `# ${plain(recapTitle(recap))}\n\n*${recapDates(recap)}*\n\n${recapBody(recap)}\n`
}
