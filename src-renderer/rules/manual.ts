import { marked, type Token } from 'marked'
import { withLocalKeys } from '../ui/key-names'

/** The pages of docs/ that are for DMs, in reading order. */
const PAGE_NAMES = [
  'guide',
  'fleets',
  'armies',
  'rosters',
  'pasting',
  'party',
  'party-files',
  'battles',
  'mass-battle-rules',
  'ground-rules',
  'house-rules',
  'planning',
  'skirmishes',
  'skirmish-rules',
  'spells',
  'aftermath',
  'missions',
  'players-screen',
  'chronicle',
  'dispatch',
  'war-map',
  'war-rules',
  'contacts',
  'voyages',
  'marching',
  'sieges',
  'own-map',
  'money',
  'campaigns',
  'command-line',
]

const SOURCES = import.meta.glob<string>('../../docs/*.md', { query: '?raw', import: 'default', eager: true })

export interface Section {
  readonly heading: string
  readonly html: string
  /** In lower case, for searching. */
  readonly text: string
}

export interface Page {
  readonly name: string
  readonly title: string
  readonly sections: readonly Section[]
}

// A page's title sits under the screen's, so every heading moves down one level.
marked.use({
  renderer: {
    heading({ depth, tokens }) {
      return `<h${depth + 1}>${this.parser.parseInline(tokens)}</h${depth + 1}>`
    },
    image: () => '',
    link({ href, tokens }) {
      const [, name = '', anchor = ''] = /^([\w-]+)\.md(?:#(.*))?/.exec(href) ?? []
      const text = this.parser.parseInline(tokens)
      return PAGE_NAMES.includes(name) ? `<a href="#${name}/${anchor}">${text}</a>` : text
    },
  },
})

function sectionsOf(markdown: string): Section[] {
  const sections: { heading: string; tokens: Token[] }[] = []
  for (const token of marked.lexer(markdown)) {
    if (token.type === 'heading' && token.depth <= 2) sections.push({ heading: String(token.text), tokens: [] })
    sections.at(-1)?.tokens.push(token)
  }
  return sections.map(({ heading, tokens }) => ({
    heading,
    html: marked.parser(tokens),
    text: tokens.map(({ raw }) => raw.toLowerCase()).join(''),
  }))
}

export const MANUAL: readonly Page[] = PAGE_NAMES.flatMap((name) => {
  // A link within a page names the page too, since a search shows sections of many pages together.
  const source = (SOURCES[`../../docs/${name}.md`] ?? '').replaceAll('](#', `](${name}.md#`)
  const sections = sectionsOf(withLocalKeys(source))
  return sections[0] ? { name, title: sections[0].heading, sections } : []
})

/** The pages cut down to the sections that hold every word. */
export function searchManual(query: string): Page[] {
  const words = query.toLowerCase().split(/\s+/)
  return MANUAL.map((page) => ({
    ...page,
    sections: page.sections.filter(({ text }) => words.every((word) => text.includes(word))),
  })).filter(({ sections }) => sections.length > 0)
}
