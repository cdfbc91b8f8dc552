import { Parser } from 'htmlparser2'
import { refuse } from '../../rules/refusal'

const UNSEEN = new Set(['head', 'style', 'script', 'title', 'template'])
const BLOCKS = /^(p|div|li|tr|h[1-6]|ul|ol|table|blockquote|pre)$/
/** Above the limit for XML, since HTML may leave tags open. */
const DEEPEST = 1000

/** What a reader would see of a page: its words and line breaks. */
export function textOfHtml(html: string): string {
  if (!/<[a-z!/]|&#?\w+;/i.test(html)) return html.trim()
  const lines = ['']
  let unseen = 0
  let depth = 0
  const write = (text: string): void => void lines.push(`${lines.pop()}${text}`)
  const endLine = (): void => void (lines.at(-1)?.trim() && lines.push(''))
  new Parser({
    onopentagname(name) {
      if (++depth > DEEPEST) refuse('imports.tooDeep', { most: DEEPEST })
      if (UNSEEN.has(name)) unseen++
      if (name === 'br') lines.push('')
      if (BLOCKS.test(name)) endLine()
      if (name === 'li') write('- ')
    },
    onclosetag(name) {
      depth--
      if (UNSEEN.has(name)) unseen--
      if (name === 'td' || name === 'th') write(' ')
      if (BLOCKS.test(name)) endLine()
    },
    ontext(text) {
      if (unseen === 0) write(text.replace(/[ \t\r\n]+/g, ' '))
    },
  }).end(html)
  return lines
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim()
}
