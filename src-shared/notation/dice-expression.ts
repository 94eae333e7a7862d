import { misread } from './ambiguity'
import { plain } from './text'

export interface DiceExpression {
  readonly count: number
  readonly sides: number
  readonly plus: number
}

const REAL_DICE = [100, 20, 12, 10, 8, 6, 4, 3, 2]

/** The dice that the older books mean by a range: 2-12 is 2d6, and 2-7 is 1d6+1. */
function diceForRange(least: number, most: number): DiceExpression | undefined {
  const fits = REAL_DICE.map((sides) => {
    const count = (most - least) / (sides - 1)
    return { count, sides, plus: least - count }
  }).filter(({ count, plus }) => Number.isInteger(count) && count > 0 && plus >= -1)
  return fits.find(({ plus }) => plus === 0) ?? fits[0]
}

function diceIn(text: string): DiceExpression | undefined {
  const range = /^(\d{1,3}) ?- ?(\d{1,3})$/.exec(text)
  if (range) return diceForRange(Number(range[1]), Number(range[2]))
  const match = /^([1-9]\d{0,2})? ?d ?([1-9]\d{0,2})(?: ?([+-]) ?(\d{1,3}))?$/.exec(text.replace('%', '100'))
  if (!match) return undefined
  const [, count = 1, sides, sign = '+', plus = '0'] = match
  return { count: Number(count), sides: Number(sides), plus: Number(sign + plus) || 0 }
}

/** 2d8, d6, 1d10 + 6, or a range such as 2-12. */
export function readDice(text: string): DiceExpression {
  const dice = diceIn(plain(text))
  if (!dice) throw misread(text, 'dice, such as 2d8, 1d10+6 or 2-12')
  return dice
}

export const writeDice = ({ count, sides, plus }: DiceExpression): string =>
  `${count}d${sides}${plus > 0 ? '+' : ''}${plus || ''}`
