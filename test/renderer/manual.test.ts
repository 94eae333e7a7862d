import { readdirSync, readFileSync } from 'node:fs'
import { anchorOf, splitAtMatches } from '@renderer/rules/finding'
import { expect, it, vi } from 'vitest'

it('cuts text at the words of a search, whatever their case or punctuation', () => {
  expect(splitAtMatches('A Ram rams (1d4+4)', ' ram rams 4+4) ')).toEqual([
    'A ',
    'Ram',
    ' ',
    'rams',
    ' (1d',
    '4+4)',
    '',
  ])
  expect(splitAtMatches('A ram', ' ')).toEqual(['A ram'])
})

it('has a heading for every link to a section', () => {
  const textOf = (page) => readFileSync(`docs/${page}`, 'utf8')
  const anchorsOf = (page) => [...textOf(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) => anchorOf(heading))
  const links = readdirSync('docs')
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...textOf(page).matchAll(/\]\(([\w-]+\.md)?#([^)]+)\)/g)].map(([, to = page, anchor]) => ({ page, to, anchor })),
    )
  expect(links.length).toBeGreaterThan(0)
  expect(links.filter(({ to, anchor }) => !anchorsOf(to).includes(anchor))).toEqual([])
})

it('holds every page but those for developers', async () => {
  vi.stubGlobal('navigator', { userAgent: 'Linux' })
  const { MANUAL } = await import('@renderer/rules/manual')
  const left = readdirSync('docs').filter(
    (page) => page.endsWith('.md') && !MANUAL.some(({ name }) => page === `${name}.md`),
  )
  expect(left).toEqual(['architecture.md', 'benchmarks.md', 'skirmish-engine.md', 'stored-data.md'])
})
