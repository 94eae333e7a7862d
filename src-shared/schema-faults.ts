// What a schema found wrong, in the user's words: "Sky sloop, vessel 1, damage", not "units[0].vessels[0].damage".
import { uniq } from 'es-toolkit'
import { z } from 'zod'

export const MOST_FAULTS_SHOWN = 5
const LONGEST_NAME = 40

/** Fields that only wrap others. */
const WRAPPERS = new Set(['action', 'campaign', 'changes', 'detail', 'draft', 'fact', 'plan', 'setup', 'state'])

/** Those that are not just their own words run together. */
const FIELD_WORDS = new Map([
  ['aboard', 'groups aboard'],
  ['ac', 'AC'],
  ['cha', 'Charisma'],
  ['con', 'Constitution'],
  ['currentHp', 'current hit points'],
  ['dex', 'Dexterity'],
  ['hd', 'Hit Dice'],
  ['hp', 'hit points'],
  ['int', 'Intelligence'],
  ['mf', 'MF'],
  ['str', 'Strength'],
  ['thac0', 'THAC0'],
  ['wis', 'Wisdom'],
  ['z', 'altitude'],
])
const ITEM_WORDS = new Map([
  ['aboard', 'group'],
  ['log', 'log entry'],
  ['passes', 'pass'],
])

export interface Fault {
  readonly path: PropertyKey[]
  readonly message: string
}

const wordsOf = (field: string): string =>
  FIELD_WORDS.get(field) ?? field.slice(0, LONGEST_NAME).replace(/(?<=[a-z])[A-Z]/g, (one) => ` ${one.toLowerCase()}`)

const itemOf = (list: PropertyKey | undefined): string =>
  typeof list === 'string' ? (ITEM_WORDS.get(list) ?? wordsOf(list).replace(/ies$/, 'y').replace(/s$/, '')) : 'item'

const fieldOf = (value: unknown, key: PropertyKey): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined

function nameOf(value: unknown): string | undefined {
  const name = fieldOf(value, 'name') ?? fieldOf(fieldOf(value, 'unit'), 'name')
  return typeof name === 'string' && name.trim() !== '' ? name.trim().slice(0, LONGEST_NAME) : undefined
}

/**
 * Each thing on the way by its name, or else by its place in its list. A file is mended by hand, so there a named
 * thing has its number too, and a field is spelt as the file spells it.
 */
function placeOf({ path, message }: Fault, root: unknown, inFile: boolean): string {
  const names = new Set<string>()
  const parts: string[] = []
  let value = root
  for (const [index, key] of path.entries()) {
    value = fieldOf(value, key)
    const [name, next] = [nameOf(value), path[index + 1]]
    // A list needs no mention before one of its items, nor before a whole sentence such as "a fleet can have…".
    const goesWithoutSaying =
      next === undefined
        ? /^an? /.test(message)
        : typeof next === 'number' || nameOf(fieldOf(value, next)) !== undefined
    if (WRAPPERS.has(String(key)) && next !== undefined) continue
    const numbered = typeof key === 'number' ? `${itemOf(path[index - 1])} ${key + 1}` : undefined
    if (name) {
      if (!names.has(name) || (inFile && numbered)) parts.push(inFile && numbered ? `${name} (${numbered})` : name)
      names.add(name)
    } else if (numbered) parts.push(numbered)
    else if (!goesWithoutSaying) parts.push(inFile ? String(key).slice(0, LONGEST_NAME) : wordsOf(String(key)))
  }
  return uniq(parts).join(', ')
}

/** Of a value that fits none of several shapes, the faults of the shape that it comes nearest. */
export const faultsOf = (issues: readonly z.core.$ZodIssue[]): Fault[] =>
  issues.flatMap((issue) => {
    const [nearest] =
      issue.code === 'invalid_union' ? issue.errors.toSorted((one, other) => one.length - other.length) : []
    return nearest ? faultsOf(nearest).map(({ path, message }) => ({ path: [...issue.path, ...path], message })) : issue
  })

export function describeFaults({ issues }: z.core.$ZodError, value?: unknown, inFile = false): string {
  const faults = faultsOf(issues)
  const shown = faults.slice(0, MOST_FAULTS_SHOWN).map((fault) => {
    const place = placeOf(fault, value, inFile)
    return `${place && `${place}: `}${fault.message}`
  })
  const unshown = faults.length - shown.length
  return [...shown, ...(unshown > 0 ? [`and ${unshown} more`] : [])].join('; ')
}
