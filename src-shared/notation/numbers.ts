import { InputError } from '../input-error'
import { misread } from './ambiguity'
import { plain } from './text'

const GROUPED = /^([1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/
// 1.530 is 1.53 in London, but 1530 in Berlin.
const POINT_AND_THREE = /^[1-9]\d{0,2}\.\d{3}$/
const DECIMAL = /^(\d+|\d*[.,]\d+)(e[+-]\d+)?$/
const FRACTION = /^(?:(\d+) )?(\d+) ?\/ ?([1-9]\d*)$/

function unsigned(figure: string): number | undefined {
  const grouped = !POINT_AND_THREE.test(figure) && GROUPED.exec(figure)
  if (grouped) return Number(`${grouped[1]?.replace(/\D/g, '') ?? ''}.${grouped[3] ?? 0}`)
  return DECIMAL.test(figure) ? Number(figure.replace(',', '.')) : undefined
}

/** The value of plain text that holds only a number, with a decimal point or comma and any thousands separators. */
export function numberIn(figure: string): number | undefined {
  const size = unsigned(figure.replace(/^[+-] ?/, ''))
  return size && figure.startsWith('-') ? -size : size
}

/** As `numberIn`, and also 1/2 or 1 1/2. */
export function fractionIn(figure: string): number | undefined {
  const match = FRACTION.exec(figure)
  return match ? Number(match[1] ?? 0) + Number(match[2]) / Number(match[3]) : numberIn(figure)
}

/** Reads the whole number that is the first group of `pattern`. */
export function wholeNumberReader(pattern: RegExp, expected: string): (text: string) => number {
  return (text) => {
    const figure = pattern.exec(plain(text))?.[1]?.trim() ?? ''
    if (POINT_AND_THREE.test(figure)) {
      throw new InputError(
        `"${figure}" could be ${figure.replace('.', '')} or ${Number(figure)}: write it without a point`,
      )
    }
    const value = numberIn(figure)
    if (value === undefined || !Number.isSafeInteger(value)) throw misread(text, expected)
    return value
  }
}

export function readNumber(text: string): number {
  const value = fractionIn(plain(text))
  if (value === undefined || !Number.isFinite(value)) throw misread(text, 'a number')
  return value
}

/** 12, 1,530, –3, or a count such as ×12. */
export const readWholeNumber = wholeNumberReader(/^[x×]?(.*?)[x×]?$/, 'a whole number')
