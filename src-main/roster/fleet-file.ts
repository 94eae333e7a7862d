import { ARMY_HEADER, armyFileOf, parseArmy, type ArmyFile } from '@shared/army/army-file'
import { isArmy } from '@shared/army/army'
import { FLEET_HEADER, fleetFileSchema, type Fleet } from '@shared/fleet/fleet'
import { fleetWithoutIds } from '@shared/fleet/without-ids'
import { InputError } from '@shared/input-error'
import { jsonFaultIn } from '@shared/json-fault'
import { checkFormat, validateFile } from '@shared/validate'
import { formatNumber } from '@shared/wording'
import { hasMoreThan } from './sheet'

// The largest fleet, with people and weapons aboard every unit, has a little over half as many.
const MOST_VALUES = 1_000_000
// A longer file is checked only up to its first fault, since it could hold a million.
const LONGEST_CHECKED_THROUGH = 100_000

export function parseJson(text: string, kindOfFile: string): unknown {
  if (hasMoreThan(MOST_VALUES, '[{,', text)) {
    throw new InputError(`a ${kindOfFile} can have at most ${formatNumber(MOST_VALUES)} values`)
  }
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new InputError(jsonFaultIn(text, error))
  }
}

const isArmyFile = (value: unknown): boolean =>
  value instanceof Object && 'format' in value && value.format === ARMY_HEADER.format

/** Reads what was parsed from a fleet file or an army file of so many characters. */
export function fleetOfJson(value: unknown, length: number): Fleet {
  const options = { abortEarly: length > LONGEST_CHECKED_THROUGH }
  if (isArmyFile(value)) return parseArmy(value, options)
  checkFormat(value, FLEET_HEADER.format, FLEET_HEADER.version)
  const fleet = validateFile(fleetFileSchema, value, options)
  // Ids become the keys of records, where "constructor" is taken. A unit without an id is given one.
  const units = fleet.units.map(({ id, ...unit }) => (id === undefined || id in {} ? unit : { id, ...unit }))
  return { ...fleet, units }
}

/** What a fleet file or an army file holds. */
export const fileOf = (force: Fleet): Fleet | ArmyFile => (isArmy(force) ? armyFileOf(force) : fleetWithoutIds(force))
