import { fold } from '@phrases/fold'
import { LINK } from '@phrases/links'
import MarkdownIt from 'markdown-it'
import { h, type VNodeChild } from 'vue'
import { RouterLink } from 'vue-router'

export interface MarkdownOptions {
  /** What a `[[label]]` stands for. Without `to`, its name is plain text. */
  named?(label: string): { name: string; to?: string } | undefined
  /** The route for a link's address. Any other link is shown as text, and leads nowhere. */
  routeOf?(address: string): string | undefined
  /** The level of the text's highest heading: 1 for a page of its own. */
  level: number
}

const LINK_HERE = new RegExp(LINK.source, 'y')

const parser = new MarkdownIt({ html: false, breaks: true })
parser.inline.ruler.before('link', 'named', (state, silent) => {
  LINK_HERE.lastIndex = state.pos
  const [whole, label = '', shown = ''] = LINK_HERE.exec(state.src) ?? []
  if (!whole || state.pos + whole.length > state.posMax) return false
  if (!silent) Object.assign(state.push('named', '', 0), { info: label.trim(), content: shown })
  state.pos += whole.length
  return true
})

type Token = ReturnType<typeof parser.parse>[number]

function anchorOf(heading: string): string {
  return fold(heading)
    .replace(/[^\p{L}\p{N} -]/gu, '')
    .replaceAll(' ', '-')
}

function leaf(token: Token, options: MarkdownOptions): VNodeChild {
  const { type, tag, content, info, children } = token
  if (type === 'inline') return nodesOf(children ?? [], options)
  if (type === 'fence' || type === 'code_block') return h('pre', h('code', content))
  if (type === 'code_inline') return h('code', content)
  if (tag === 'br' || tag === 'hr') return h(tag)
  // A picture is never fetched: its description stands for it.
  if (type !== 'named') return content
  const target = options.named?.(info)
  const words = content || (target?.name ?? info)
  if (!target) return h('span', { class: 'unlinked' }, words)
  return target.to ? h(RouterLink, { to: target.to }, () => words) : words
}

function branch(
  open: Token,
  inside: VNodeChild[],
  text: string,
  options: MarkdownOptions,
): VNodeChild {
  if (open.hidden) return inside
  if (open.type === 'link_open') {
    const address = String(open.attrGet('href') ?? '')
    const to = options.routeOf?.(address)
    return to ? h(RouterLink, { to }, () => inside) : h('span', { title: address }, inside)
  }
  if (open.type === 'heading_open') {
    const level = Math.min(6, Number(open.tag.slice(1)) + options.level - 1)
    return h(`h${level}`, { 'data-anchor': anchorOf(text) }, inside)
  }
  return h(open.tag, { start: open.attrGet('start'), style: open.attrGet('style') }, inside)
}

function nodesOf(tokens: Token[], options: MarkdownOptions): VNodeChild[] {
  const outer: { open: Token; siblings: VNodeChild[] }[] = []
  let nodes: VNodeChild[] = []
  for (const [index, token] of tokens.entries()) {
    const closed = token.nesting === -1 ? outer.pop() : undefined
    if (closed) {
      closed.siblings.push(branch(closed.open, nodes, tokens[index - 1]?.content ?? '', options))
      nodes = closed.siblings
    } else if (token.nesting === 1) {
      outer.push({ open: token, siblings: nodes })
      nodes = []
    } else nodes.push(leaf(token, options))
  }
  return nodes
}

/** Markdown as Vue nodes. No HTML is ever parsed, so whatever is written stays text. */
export function markdownNodes(text: string, options: MarkdownOptions): VNodeChild[] {
  return nodesOf(parser.parse(text, {}), options)
}
