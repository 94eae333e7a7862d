import { once } from 'es-toolkit'

// Made when first needed, since making it would hold up the launch.
const lists = once(() => new Intl.ListFormat('en-GB'))

/** To two places at most. A rating or a round words a great many numbers, and `Intl` is slow to start and to run. */
export function formatNumber(value: number): string {
  if (value === Infinity) return '∞'
  const size = Math.abs(value)
  // Cut to 15 figures, 100.49999999999999 is again the 100.5 that was meant.
  const rounded = Number.isInteger(size) ? size : Math.round(Number((size * 100).toPrecision(15))) / 100
  const digits = rounded < 1000 ? String(rounded) : String(rounded).replace(/\B(?=(\d{3})+(?!\d))/g, ',')
  return value < 0 && rounded > 0 ? `−${digits}` : digits
}

export const formatSigned = (value: number): string => (value > 0 ? '+' : '') + formatNumber(value)
export const formatList = (items: readonly string[]): string => lists().format(items)
export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** A share from 0 to 1. Only certainty shows as 0% or 100%. */
export function formatPercent(share: number): string {
  if (share > 0 && share < 0.0005) return '<0.1%'
  if (share < 1 && share >= 0.9995) return '>99.9%'
  return `${formatNumber(Math.round(share * 1000) / 10)}%`
}

/** The noun agrees with the number as it is shown, so a mean of 1.002 is "1 round". */
export function countOf(count: number, one: string, many = `${one}s`): string {
  const shown = formatNumber(count)
  return `${shown} ${shown === '1' ? one : many}`
}

/** A name such as "The party’s ship", for the middle of a sentence. */
export const midSentence = (name: string): string => name.replace(/^The /, 'the ')

/** What a fight with no name is called. */
export const versus = ({ a, b }: { readonly a: string; readonly b: string }): string => `${a} against ${midSentence(b)}`
