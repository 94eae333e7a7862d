import type { CampaignFleet } from '@shared/campaign/forces'
import type { Unit } from '@shared/fleet/unit'
import { vesselsOf } from '@shared/fleet/vessels'
import { groupBy, itemAt, sumOf } from '@shared/lists'
import type { Proposal } from '@shared/plan/advice'
import { fractionOf } from '../../../war-machine/arithmetic'
import { partUnit } from '../parting'
import type { Subject } from '../situation'
import { REFITS, type Refit } from './refit-table'
import { STATEMENTS, type Statement } from './statements'

/** So many of the vessels at one place in a unit's `vesselsOf`. */
interface Choice {
  readonly unitIndex: number
  readonly place: number
  readonly count: number
}

/** How a fleet stands by a statement, and what refitting each of its vessels would add, the greatest first. */
interface Survey {
  readonly whole: number
  readonly part: number
  readonly lots: readonly (Choice & { readonly adds: number })[]
}

function surveyOf(fleet: CampaignFleet, { fit }: Refit, statement: Statement): Survey {
  let [whole, part] = [0, 0]
  const lots = fleet.units.flatMap((unit, unitIndex) => {
    const fitted = fit(unit)
    return vesselsOf(unit).map((vessel, place) => {
      const has = statement.part(unit, vessel)
      whole += vessel.count * statement.whole(unit, vessel)
      part += vessel.count * has
      return { unitIndex, place, count: vessel.count, adds: statement.part(fitted, vessel) - has }
    })
  })
  return { whole, part, lots: lots.sort((first, second) => second.adds - first.adds) }
}

/** The fewest vessels to refit for a statement to hold. None if it holds, or cannot. */
function vesselsToRefit({ whole, part, lots }: Survey, percent: number): Choice[] {
  let short = fractionOf(whole, percent, 100) - part
  const chosen: Choice[] = []
  for (const { adds, ...lot } of lots) {
    if (short <= 0 || adds <= 0) break
    const count = Math.min(lot.count, Math.ceil(short / adds))
    chosen.push({ ...lot, count })
    short -= count * adds
  }
  return short > 0 ? [] : chosen
}

function refitted(unit: Unit, own: readonly Choice[], { fit, tag }: Refit): Unit[] {
  const counts = new Map(own.map(({ place, count }) => [place, count]))
  const { taken, rest } = partUnit(unit, vesselsOf(unit), (_, place) => counts.get(place) ?? 0)
  return rest.count === 0 ? [fit(unit)] : [rest, { ...fit(taken), name: `${unit.name.slice(0, 180)} (${tag})` }]
}

/** Fittings for ships and arms for marines, each just enough for one more statement to hold. */
export function refits({ fleet }: Subject): Proposal[] {
  return REFITS.flatMap((refit) => {
    const statements = STATEMENTS.filter(({ label }) => label === refit.aim)
    // They differ only in their percentages.
    const survey = surveyOf(fleet, refit, itemAt(statements, 0))
    return statements.flatMap(({ percent }): Proposal[] => {
      const chosen = vesselsToRefit(survey, percent)
      if (chosen.length === 0) return []
      const label = refit.advice(
        sumOf(chosen, ({ count }) => count),
        percent,
      )
      const units = groupBy(chosen, ({ unitIndex }) => String(unitIndex))
        .sort((first, second) => itemAt(first, 0).unitIndex - itemAt(second, 0).unitIndex)
        .flatMap((own) => refitted(itemAt(fleet.units, itemAt(own, 0).unitIndex), own, refit))
      return [{ label, amendment: { fleetId: fleet.id, units } }]
    })
  })
}
