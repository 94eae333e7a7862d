import { once } from 'es-toolkit'

// Made when first needed, since making them would hold up the launch.
const numbers = once(() => new Intl.NumberFormat('en-GB', { maximumFractionDigits: 2 }))
const lists = once(() => new Intl.ListFormat('en-GB'))

/** A large fight's round words thousands of whole numbers, for which `Intl` is ten times slower. */
export function formatNumber(value: number): string {
  if (!Number.isInteger(value) || value < 0 || Object.is(value, -0) || value >= 1e6)
    return numbers().format(value).replace('-', '−')
  return value < 1000 ? String(value) : `${Math.floor(value / 1000)},${String(value).slice(-3)}`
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

export const countOf = (count: number, one: string, many = `${one}s`): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`

/** A name such as "The party’s ship", for the middle of a sentence. */
export const midSentence = (name: string): string => name.replace(/^The /, 'the ')

/** What a fight with no name is called. */
export const versus = ({ a, b }: { readonly a: string; readonly b: string }): string => `${a} against ${midSentence(b)}`
