import { FATIGUES, type Fleet } from '@shared/fleet/fleet'
import { designOf } from '@shared/fleet/refit'
import type { Unit } from '@shared/fleet/unit'
import { vesselsOf, withVessels } from '@shared/fleet/vessels'
import { InputError } from '@shared/input-error'
import { groupBy, itemAt } from '@shared/lists'

/** For each unit, how many leave of each entry in its `vesselsOf`. */
export type Departures = readonly (readonly number[])[]

/** Both parts keep the fleet's commands, home port and fatigue. */
export function splitFleet(fleet: Fleet, departures: Departures): { staying: Fleet; leaving: Fleet } {
  const parts = fleet.units.map((unit, unitIndex) => {
    const vessels = vesselsOf(unit).map((vessel, index) => ({ vessel, leaving: departures[unitIndex]?.[index] ?? 0 }))
    if (vessels.some(({ vessel, leaving }) => leaving > vessel.count)) {
      throw new InputError(`${unit.name}: more cannot leave than there are`)
    }
    return {
      wasEmpty: unit.count === 0,
      staying: withVessels(
        unit,
        vessels.map(({ vessel, leaving }) => ({ ...vessel, count: vessel.count - leaving })),
      ),
      leaving: withVessels(
        unit,
        vessels.map(({ vessel, leaving }) => ({ ...vessel, count: leaving })),
      ),
    }
  })
  const leaving = parts.map((part) => part.leaving).filter(({ count }) => count > 0)
  const staying = parts.filter((part) => part.wasEmpty || part.staying.count > 0).map((part) => part.staying)
  if (leaving.length === 0 || staying.every(({ count }) => count === 0)) {
    throw new InputError('Each part of a split fleet needs at least one ship or creature')
  }
  return { staying: { ...fleet, units: staying }, leaving: { ...fleet, units: leaving } }
}

const pooled = (units: readonly Unit[]): Unit[] =>
  groupBy(units, (unit) => JSON.stringify(designOf(unit))).map((alike) =>
    withVessels(itemAt(alike, 0), alike.flatMap(vesselsOf)),
  )

/** Units of one design become one. The host's commands lead, and the fleet is as tired as the more tired part. */
export function mergeFleets(host: Fleet, joining: Fleet): Fleet {
  const notes = [...new Set([host.notes, joining.notes])].filter(Boolean).join('\n\n')
  return {
    ...joining,
    ...host,
    fatigue: FATIGUES.findLast((fatigue) => fatigue === host.fatigue || fatigue === joining.fatigue) ?? 'none',
    units: pooled([...host.units, ...joining.units]),
    ...(notes && { notes }),
  }
}
