import { isArmy } from '@shared/army/army'
import { isLongList, remembering } from '@shared/campaign/remembered'
import type { Fleet } from '@shared/fleet/fleet'
import type { Unit } from '@shared/fleet/unit'
import { groupBy, itemAt, sumOf } from '@shared/lists'
import { perObject } from '@shared/per-object'

// Trials share all but a few of their units, so each is described only once.
const designKey = perObject(({ id, name, notes, count, vessels, skirmish, ...figures }: Unit): string =>
  JSON.stringify({ ...figures, aboard: figures.aboard.map(({ id, ...group }) => group) }),
)

const unitPerDesign = remembering((units: readonly Unit[]): Unit[] =>
  groupBy(units, designKey).map((alike) => ({
    ...itemAt(alike, 0),
    count: sumOf(alike, ({ count }) => count),
    vessels: alike.filter(({ vessels }) => vessels).flatMap(({ vessels = [] }) => vessels),
  })),
)

/** The fleet with one unit for each design. It has the same rating and means, but its losses may fall otherwise. A company is never counted in with others. */
export const condensed = (fleet: Fleet): Fleet =>
  isArmy(fleet) ? fleet : { ...fleet, units: unitPerDesign(fleet.units) }

/** For a rating or a mean. Condensing a short list would cost more than it saves. */
export const quickToRate = (fleet: Fleet): Fleet => (isLongList(fleet.units) ? condensed(fleet) : fleet)
