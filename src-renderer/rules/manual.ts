import { marked, type Token } from 'marked'
import { withLocalKeys } from '../ui/key-names'

/** The pages of docs/ that are for DMs, in reading order. */
const CHAPTERS = {
  'Getting started': ['guide', 'campaigns', 'players-screen'],
  'Fleets and the party': ['fleets', 'armies', 'rosters', 'pasting', 'party', 'party-files'],
  Battles: ['battles', 'missions', 'planning', 'aftermath', 'mass-battle-rules', 'ground-rules'],
  Skirmishes: ['skirmishes', 'skirmish-rules', 'spells', 'pilot'],
  'The war': ['war-map', 'contacts', 'voyages', 'marching', 'sieges', 'money', 'war-rules'],
  'Looking back': ['chronicle', 'dispatch'],
  'Making it yours': ['house-rules', 'own-map', 'command-line'],
}
const PAGE_NAMES = Object.values(CHAPTERS).flat()

const SOURCES = import.meta.glob<string>('../../docs/*.md', { query: '?raw', import: 'default', eager: true })

export interface Section {
  readonly heading: string
  readonly html: string
  /** In lower case, for searching. */
  readonly text: string
}

export interface Page {
  readonly name: string
  readonly chapter: string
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

function pageOf(name: string, chapter: string): Page | [] {
  // A link within a page names the page too, since a search shows sections of many pages together.
  const source = (SOURCES[`../../docs/${name}.md`] ?? '').replaceAll('](#', `](${name}.md#`)
  const sections = sectionsOf(withLocalKeys(source))
  return sections[0] ? { name, chapter, title: sections[0].heading, sections } : []
}

export const MANUAL: readonly Page[] = Object.entries(CHAPTERS).flatMap(([chapter, names]) =>
  names.flatMap((name) => pageOf(name, chapter)),
)

/** The pages cut down to the sections that hold every word. */
export function searchManual(query: string): Page[] {
  const words = query.toLowerCase().split(/\s+/)
  return MANUAL.map((page) => ({
    ...page,
    sections: page.sections.filter(({ text }) => words.every((word) => text.includes(word))),
  })).filter(({ sections }) => sections.length > 0)
}
