import { memoize } from 'es-toolkit'
import { InputError } from '../input-error'
import { misread } from './ambiguity'
import { fractionIn } from './numbers'
import { plain, quoted } from './text'

/** So many heading changes in so many rounds. */
export interface ManoeuvringFactor {
  readonly turns: number
  readonly rounds: number
}

const MOST = 99
// Spreadsheets count days from 1900, so the dates of 1982 to 2064 fall in this range.
const DAY_NUMBER = /^[345]\d{4}$/

/** The simplest fraction within `tolerance` of `value`. */
function simplestFraction(value: number, tolerance: number): ManoeuvringFactor | undefined {
  for (let rounds = 1; rounds <= MOST; rounds++) {
    const turns = Math.round(value * rounds)
    if (turns >= 1 && turns <= MOST && Math.abs(turns / rounds - value) <= tolerance) return { turns, rounds }
  }
  return undefined
}

/** 3, 1/2, ½, 0,5 or MF 1/2. Every rating reads the same few again, so they are remembered. */
export const readManoeuvringFactor = memoize((text: string): ManoeuvringFactor => {
  const figure = plain(text).replace(/^mf:? ?| ?mf$/g, '')
  if (DAY_NUMBER.test(figure)) {
    throw new InputError(
      `${quoted(text)} is a day's number: a spreadsheet turned a fraction into a date. Format the column as text and type it again`,
    )
  }
  const value = fractionIn(figure) ?? 0
  const isRounded = /^0?[.,]\d{2,}$/.test(figure) // a third shows as 0.33 or 0.333
  const factor = simplestFraction(value, 1e-9) ?? (isRounded ? simplestFraction(value, 0.005) : undefined)
  if (!factor) throw misread(text, 'a manoeuvring factor, such as 3, 1 or 1/2')
  return factor
})

export const writeManoeuvringFactor = ({ turns, rounds }: ManoeuvringFactor): string =>
  rounds === 1 ? String(turns) : `${turns}/${rounds}`
