import { InputError } from '../input-error'

export interface HitDice {
  /** 0.5 for half a die. */
  readonly dice: number
  readonly plus: number
  readonly asterisks: number
}

export function readHitDice(text: string): HitDice {
  const match = /^(1\/2|[1-9]\d{0,2})([+-]\d{1,3})?(\**)$/.exec(text.replaceAll(' ', ''))
  if (!match) throw new InputError(`"${text}" is not Hit Dice, such as 7, 3+1* or 1/2`)
  const [, dice, plus = '0', asterisks = ''] = match
  return { dice: dice === '1/2' ? 0.5 : Number(dice), plus: Number(plus), asterisks: asterisks.length }
}

export function writeHitDice({ dice, plus, asterisks }: HitDice): string {
  return `${dice === 0.5 ? '1/2' : dice}${plus > 0 ? '+' : ''}${plus || ''}${'*'.repeat(asterisks)}`
}
