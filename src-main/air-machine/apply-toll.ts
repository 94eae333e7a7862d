import type { UnitLosses } from '@shared/battle/result'
import type { Character } from '@shared/fleet/character'
import type { Fleet } from '@shared/fleet/fleet'
import type { Unit, Vessel } from '@shared/fleet/unit'
import { charactersOn, currentHull, fitAboard, withVessels } from '@shared/fleet/vessels'
import { itemAt, sumOf } from '@shared/lists'
import { woundedOn } from '@shared/time/wounded'
import { once } from 'es-toolkit'
import { apportion, apportionByWeight, dealtTo } from './apportion'
import type { Heads } from './extra-casualties'
import { withRescued } from './rescue'
import type { DamagedUnit } from './ship-damage'
import type { Toll } from './toll'

/** Half of the fleet's fallen are dead; the rest, the odd one included, are wounded. An army may lose those too. */
function deadIn(toll: Toll): Heads {
  const fallen = toll.fallen()
  if (toll.land?.losesWounded) return fallen
  const everyGroup = fallen.flat()
  const dead = apportionByWeight(Math.floor(sumOf(everyGroup, Number) / 2), everyGroup)
  let next = 0
  return fallen.map((groups) => groups.map(() => itemAt(dead, next++)))
}

/** Deals each group's fallen round like vessels, which then part wherever their shares differ. */
function withFallen(vessel: Vessel, fallen: readonly number[], dead: readonly number[]): Vessel[] {
  const { count } = vessel
  const starts = [0]
  if (count > 1) {
    for (const heads of fallen.concat(dead)) if (!starts.includes(heads % count)) starts.push(heads % count)
    starts.sort((low, high) => low - high)
  }
  return starts.map((start, index) => {
    const part: Vessel = { ...vessel, count: (starts[index + 1] ?? count) - start, dead: [], wounded: [] }
    for (let group = 0; group < fallen.length; group++) {
      const died = dealtTo(start, dead[group] ?? 0, count)
      part.dead.push(died + (vessel.dead[group] ?? 0))
      part.wounded.push(dealtTo(start, fallen[group] ?? 0, count) - died + (vessel.wounded[group] ?? 0))
    }
    return part
  })
}

function unitAfter({ unit, survivors }: DamagedUnit, fallen: readonly number[], dead: readonly number[]): Unit {
  if (!fallen.some(Boolean)) return withVessels(unit, survivors)
  const fallenByGroup = fallen.map((heads, group) =>
    apportion(
      heads,
      survivors.map((vessel) => ({ weight: fitAboard(unit, vessel, group), count: vessel.count })),
    ),
  )
  const deadByGroup = dead.map((heads, group) => apportionByWeight(heads, itemAt(fallenByGroup, group)))
  const vessels: Vessel[] = []
  survivors.forEach((vessel, index) => {
    const aboard = (byGroup: Heads): number[] => byGroup.map((byVessel) => byVessel[index] ?? 0)
    vessels.push(...withFallen(vessel, aboard(fallenByGroup), aboard(deadByGroup)))
  })
  return withVessels(unit, vessels)
}

/** The characters of a unit's destroyed vessels, each with the key by which the DM decides their fate. */
function strandedOf({ destroyed }: DamagedUnit, unitIndex: number): { character: Character; key: string }[] {
  return destroyed
    .filter(({ characters }) => characters.length > 0)
    .flatMap(({ characters }) => characters)
    .map((character, place) => ({ character, key: character.id ?? `${unitIndex}/${place}` }))
}

/** The fleet as the toll leaves it. */
export function fleetAfter<One extends Fleet>(fleet: One, toll: Toll, lostCharacters: readonly string[] = []): One {
  const [fallen, dead] = [toll.fallen(), deadIn(toll)]
  const left: Unit[] = []
  const spared: Character[] = []
  toll.damaged.forEach((damaged, index) => {
    for (const { character, key } of strandedOf(damaged, index))
      if (!lostCharacters.includes(key)) spared.push(character)
    if (damaged.survivors.length > 0 || damaged.destroyed.length === 0)
      left.push(unitAfter(damaged, itemAt(fallen, index), itemAt(dead, index)))
  })
  return { ...fleet, fatigue: toll.fatigue, units: withRescued(left, spared) }
}

/** The account of what each unit lost. `after` is asked for only if a character may have been rescued. */
export function unitLosses(toll: Toll, after: () => Fleet, lostCharacters: readonly string[] = []): UnitLosses[] {
  const deadByUnit = deadIn(toll)
  const aboard = once(() => new Set(charactersOn(after().units)))
  return toll.damaged.map((damaged, index): UnitLosses => {
    const { unit, hullLost, destroyed, exposed, lostAboard } = damaged
    const [fallen, dead] = [itemAt(toll.fallen(), index), itemAt(deadByUnit, index)]
    return {
      name: unit.name,
      count: unit.count,
      hull: currentHull(unit),
      hullLost,
      destroyed: sumOf(destroyed, ({ count }) => count),
      lostAboard,
      woundedLost: woundedOn(destroyed),
      dead: sumOf(dead, Number),
      wounded: sumOf(fallen, Number) - sumOf(dead, Number),
      groups: unit.aboard.map(({ name }, group) => ({
        name,
        exposed: itemAt(exposed, group),
        fallen: itemAt(fallen, group),
      })),
      characters: strandedOf(damaged, index).map(({ key, character }) => ({
        key,
        name: character.name,
        fate: lostCharacters.includes(key) ? 'dead' : aboard().has(character) ? 'rescued' : 'adrift',
      })),
    }
  })
}
