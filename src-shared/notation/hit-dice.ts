import { memoize } from 'es-toolkit'
import { misread } from './ambiguity'
import { fractionIn } from './numbers'
import { plain } from './text'

export interface HitDice {
  /** 0.5 for half a die. */
  readonly dice: number
  readonly plus: number
  readonly asterisks: number
}

const PARTS_OF_A_DIE = [1 / 2, 1 / 4, 1 / 8]
export const MOST_HIT_DICE = 999

// What the books print around Hit Dice: a label, and a size or hit points in brackets.
const TRIMMINGS = /^hd:? ?| ?hd\b| ?\((?:[sml]|\d+ ?hp)\)$/g
const HIT_DICE = /^([\d.,]+|\d ?\/ ?\d)(?:d8)?(?: ?([+-]) ?(\d{1,3}))?$/

function hitDiceIn(text: string): HitDice | undefined {
  const [, figure = '', sign = '+', amount = '0'] = HIT_DICE.exec(text.replace(/ ?\*+(?![\d*])/g, '')) ?? []
  const dice = fractionIn(figure) ?? 0
  const plus = Number(sign + amount) || 0
  const possible = PARTS_OF_A_DIE.includes(dice) || (Number.isInteger(dice) && dice >= 1 && dice <= MOST_HIT_DICE)
  // 1-1 is a die less a point, but 5-7 is a range.
  return possible && -plus <= dice ? { dice, plus, asterisks: text.split('*').length - 1 } : undefined
}

/** 7, 3+1*, 7+1* (L), 1-1 or 1/2*. Every rating reads the same few again, so they are remembered. */
export const readHitDice = memoize((text: string): HitDice => {
  const hitDice = hitDiceIn(plain(text).replace(TRIMMINGS, ''))
  if (!hitDice) throw misread(text, 'Hit Dice, such as 7, 3+1* or 1/2')
  return hitDice
})

export function writeHitDice({ dice, plus, asterisks }: HitDice): string {
  return `${dice < 1 ? `1/${1 / dice}` : dice}${plus > 0 ? '+' : ''}${plus || ''}${'*'.repeat(asterisks)}`
}
