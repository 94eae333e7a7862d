import { checked, type Reader } from '@shared/fleet/figures'
import { readWholeNumber } from '@shared/notation/numbers'
import { z } from 'zod'

export const wholeNumber = (least: number, most: number): Reader<number> =>
  checked(z.int().min(least).max(most), readWholeNumber)

/** Reads an empty box as undefined. */
export const optional =
  <Value>(read: Reader<Value>): Reader<Value | undefined> =>
  (text) =>
    text.trim() === '' ? undefined : read(text)
