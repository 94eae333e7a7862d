import type { UnitLosses } from '@shared/battle/result'
import type { Character } from '@shared/fleet/character'
import type { Fleet } from '@shared/fleet/fleet'
import type { Unit, Vessel } from '@shared/fleet/unit'
import { currentHull, fitAboard, vesselsOf, withVessels } from '@shared/fleet/vessels'
import { itemAt, sumOf } from '@shared/lists'
import { apportion, apportionByWeight, dealtTo } from './apportion'
import type { Heads } from './extra-casualties'
import type { DamagedUnit } from './ship-damage'
import { lostAboard, type Toll } from './toll'

/** Half of the fleet's fallen are dead; the rest, the odd one included, are wounded. */
function deadAmong(fallen: Heads): Heads {
  const everyGroup = fallen.flat()
  const dead = apportionByWeight(Math.floor(sumOf(everyGroup, Number) / 2), everyGroup)
  let next = 0
  return fallen.map((groups) => groups.map(() => itemAt(dead, next++)))
}

/** Deals each group's fallen round like vessels, which then part wherever their shares differ. */
function withFallen(vessel: Vessel, fallen: readonly number[], dead: readonly number[]): Vessel[] {
  const { count } = vessel
  const starts = [...new Set([0, ...[...fallen, ...dead].map((heads) => heads % count)])].sort(
    (low, high) => low - high,
  )
  return starts.map((start, index) => {
    const died = dead.map((heads) => dealtTo(start, heads, count))
    return {
      ...vessel,
      count: (starts[index + 1] ?? count) - start,
      dead: died.map((heads, group) => heads + (vessel.dead[group] ?? 0)),
      wounded: fallen.map(
        (heads, group) => dealtTo(start, heads, count) - itemAt(died, group) + (vessel.wounded[group] ?? 0),
      ),
    }
  })
}

function unitAfter({ unit, survivors }: DamagedUnit, fallen: readonly number[], dead: readonly number[]): Unit {
  const fallenByGroup = fallen.map((heads, group) =>
    apportion(
      heads,
      survivors.map((vessel) => ({ weight: fitAboard(unit, vessel, group), count: vessel.count })),
    ),
  )
  const deadByGroup = dead.map((heads, group) => apportionByWeight(heads, itemAt(fallenByGroup, group)))
  const vessels = survivors.flatMap((vessel, index) => {
    const aboard = (byGroup: Heads): number[] => byGroup.map((byVessel) => itemAt(byVessel, index))
    return withFallen(vessel, aboard(fallenByGroup), aboard(deadByGroup))
  })
  return withVessels(unit, vessels)
}

/** The rescued join the first vessel left. */
export function withRescued(units: readonly Unit[], rescued: readonly Character[]): Unit[] {
  const firstLeft = units.find(({ count }) => count > 0)
  return units.map((unit) => {
    const [vessel, ...others] = vesselsOf(unit)
    if (unit !== firstLeft || !vessel || rescued.length === 0) return unit
    const rescuer = { ...vessel, count: 1, characters: [...vessel.characters, ...rescued] }
    return withVessels(unit, [rescuer, { ...vessel, count: vessel.count - 1 }, ...others])
  })
}

/** The fleet as a toll leaves it, and the account of what each unit lost. */
export function applyToll(
  fleet: Fleet,
  toll: Toll,
  lostCharacters: readonly string[] = [],
): { after: Fleet; units: UnitLosses[] } {
  const deadByUnit = deadAmong(toll.fallen)
  const settled = toll.damaged.map((damaged, unitIndex) => {
    const { unit, hullLost, destroyed, exposed } = damaged
    const [fallen, dead] = [itemAt(toll.fallen, unitIndex), itemAt(deadByUnit, unitIndex)]
    const stranded = destroyed
      .flatMap(({ characters }) => characters)
      .map((character) => {
        const key = `${unitIndex}/${character.name}`
        return { key, character, lost: lostCharacters.includes(key) }
      })
    const losses: UnitLosses = {
      name: unit.name,
      count: unit.count,
      hull: currentHull(unit),
      hullLost,
      destroyed: sumOf(destroyed, ({ count }) => count),
      lostAboard: lostAboard(damaged),
      dead: sumOf(dead, Number),
      wounded: sumOf(fallen, Number) - sumOf(dead, Number),
      groups: unit.aboard.map(({ name }, group) => ({
        name,
        exposed: itemAt(exposed, group),
        fallen: itemAt(fallen, group),
      })),
      characters: stranded.map(({ key, character, lost }) => ({ key, name: character.name, lost })),
    }
    const rescued = stranded.filter(({ lost }) => !lost).map(({ character }) => character)
    return { losses, rescued, after: unitAfter(damaged, fallen, dead) }
  })

  const left = settled
    .filter(({ after, losses }) => after.count > 0 || losses.destroyed === 0)
    .map(({ after }) => after)
  const units = withRescued(
    left,
    settled.flatMap(({ rescued }) => rescued),
  )
  return { after: { ...fleet, fatigue: toll.fatigue, units }, units: settled.map(({ losses }) => losses) }
}
