import { isBlank, keyOf, notA, plain } from './text'

const alternatives = (words: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words)

const YES = ['yes', 'y', 'x', '×', 'true', '1', '✓', '✔', '☑', '✅', 'ja', 'wahr', 'oui', 'vrai']
const NO = ['no', 'n', 'none', 'false', '0', '☐', 'nein', 'falsch', 'non', 'faux']

/** A blank means no. */
export function readYesNo(text: string): boolean {
  const word = plain(text).replace(/\p{Variation_Selector}/u, '')
  if (YES.includes(word)) return true
  if (NO.includes(word) || isBlank(word)) return false
  throw notA(text, 'yes or no')
}

/** Reads one of `choices`, by its own name or by another that people use for it. */
export function choiceReader<Choice extends string>(
  choices: readonly Choice[],
  synonyms: Partial<Record<Choice, readonly string[]>> = {},
): (text: string) => Choice {
  const byKey = new Map(
    choices.flatMap((choice) => [choice, ...(synonyms[choice] ?? [])].map((name) => [keyOf(name), choice] as const)),
  )
  return (text) => {
    const choice = byKey.get(keyOf(text))
    if (choice === undefined) throw notA(text, alternatives(choices))
    return choice
  }
}

/** The items of a list parted by commas or semicolons. */
export const itemsOf = (text: string): string[] => text.split(/[,;]/).filter((item) => !isBlank(item))
