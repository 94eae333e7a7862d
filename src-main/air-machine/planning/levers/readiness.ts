import type { Unit, Vessel } from '@shared/fleet/unit'
import { vesselsOf, withVessels } from '@shared/fleet/vessels'
import { sumOf } from '@shared/lists'
import type { Proposal } from '@shared/plan/advice'
import { countOf, formatNumber } from '@shared/wording'
import type { Subject } from '../situation'

interface Remedy {
  readonly harm: (vessel: Vessel) => number
  readonly cure: Partial<Vessel>
  readonly label: (harm: number) => string
}

const REMEDIES: readonly Remedy[] = [
  {
    harm: ({ damage }) => damage,
    cure: { damage: 0 },
    label: (hull) => `Repair ${countOf(hull, 'hull point')}`,
  },
  {
    harm: ({ wounded }) => sumOf(wounded, Number),
    cure: { wounded: [] },
    label: (people) => `Heal the ${formatNumber(people)} wounded`,
  },
  {
    harm: ({ dead }) => sumOf(dead, Number),
    cure: { dead: [] },
    label: (people) => `Replace the ${formatNumber(people)} dead`,
  },
]

/** Making good what earlier fighting cost. */
export function readiness({ fleet }: Subject): Proposal[] {
  const fleetId = fleet.id
  const remedies = REMEDIES.flatMap(({ harm, cure, label }): Proposal[] => {
    const harmTo = (unit: Unit): number => sumOf(vesselsOf(unit), (vessel) => vessel.count * harm(vessel))
    const harmed = fleet.units.filter((unit) => harmTo(unit) > 0)
    const units = harmed.map((unit) =>
      withVessels(
        unit,
        vesselsOf(unit).map((vessel) => ({ ...vessel, ...cure })),
      ),
    )
    return harmed.length > 0 ? [{ label: label(sumOf(harmed, harmTo)), amendment: { fleetId, units } }] : []
  })
  return [{ label: 'Rest, and fight unfatigued', amendment: { fleetId, set: { fatigue: 'none' } } }, ...remedies]
}
