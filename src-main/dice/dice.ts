import { InputError } from '@shared/input-error'

/** Names one roll, such as `[round, unit, 'morale']`. */
export type RollKey = readonly (string | number)[]

export interface Dice {
  /** The total of `count` dice. The same key always gives the same total, whatever was rolled in between. */
  roll(count: number, sides: number, key: RollKey): number
}

/** The name under which a typed total stands in for a roll. */
export const rollName = (key: RollKey): string => key.join('/')

// An integer hash in which every input bit moves every output bit, so that neighbouring keys roll unrelated dice.
function mix(hash: number, value: number): number {
  let bits = (hash + value + 0x9e3779b9) | 0
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}

function mixText(hash: number, text: string): number {
  let mixed = hash
  for (let index = 0; index < text.length; index++) mixed = Math.imul(mixed ^ text.charCodeAt(index), 0x01000193)
  return mix(mixed, text.length)
}

export function seededDice(seed: string): Dice {
  const seedHash = mixText(1, seed)
  return {
    roll(count, sides, key) {
      let hash = seedHash
      for (const part of key) hash = typeof part === 'number' ? mix(hash, part) : mixText(hash, part)
      let total = count
      for (let die = 0; die < count; die++) total += Math.floor(((mix(hash, die) >>> 0) / 2 ** 32) * sides)
      return total
    },
  }
}

/** Dice whose rolls give way to the totals that the DM typed, by `rollName`. */
export function withTypedRolls(dice: Dice, typed: Readonly<Record<string, number>>): Dice {
  if (Object.keys(typed).length === 0) return dice
  return {
    roll(count, sides, key) {
      const total = typed[rollName(key)]
      if (total === undefined) return dice.roll(count, sides, key)
      if (!Number.isInteger(total) || total < count || total > count * sides) {
        throw new InputError(`A roll of ${count}d${sides} must be from ${count} to ${count * sides}, not ${total}`)
      }
      return total
    },
  }
}
