import { InputError } from '../input-error'

export interface DiceExpression {
  readonly count: number
  readonly sides: number
  readonly plus: number
}

export function readDice(text: string): DiceExpression {
  const match = /^([1-9]\d{0,2})?d([1-9]\d{0,2})([+-]\d{1,3})?$/i.exec(text.replaceAll(' ', ''))
  if (!match) throw new InputError(`"${text}" is not dice, such as 2d8 or 1d10+6`)
  return { count: Number(match[1] ?? 1), sides: Number(match[2]), plus: Number(match[3] ?? 0) }
}

export const writeDice = ({ count, sides, plus }: DiceExpression): string =>
  `${count}d${sides}${plus > 0 ? '+' : ''}${plus || ''}`
