// A voyage flown from end to end on paper, by the rules of a real one.
import { itemAt, sumOf } from '@shared/lists'
import type { FlightPlan } from '@shared/voyage/climate'
import { MOST_DAYS } from '@shared/voyage/voyage'
import type { WindForce } from '@shared/voyage/weather'
import { terrainFinder } from '@shared/war-map/terrain'
import type { Dice } from '../dice/dice'
import { mendForADay, type RepairProgress } from '../time/repair'
import { isLost, rested } from './company'
import { crashesOf, hasFallen } from './fall'
import { flyForADay, type Battered, type Dawn } from './flight'
import { isDestroyed, isShip, type VoyageFlyer } from './flyer'
import { fewestFor, thinned } from './stand-ins'
import { planOver, startOf, straightWay, windOfTheDay, type Way } from './way'

/** A trial looks at the map only once in each square of this side. */
const TERRAIN_MILES = 2
// What things cost, as multiples of one flyer's quiet day.
const EFFORT = { day: 12, routePoint: 1 / 4, terrain: 60, lot: 4, crash: 6 }

export interface VoyageOutlook {
  readonly flyers: readonly VoyageFlyer[]
  readonly plan: FlightPlan
  readonly milesLeft: number
  /** Left out if the distance was typed in. */
  readonly way?: Way
  readonly yesterday?: WindForce
  readonly progress: RepairProgress
  readonly repairPercent: number
}

export interface Trial {
  readonly days: number
  readonly milesLeft: number
  readonly arrives: boolean
  readonly hullLeft: number
  readonly losesAShip: boolean
  readonly losesACreature: boolean
  readonly hasFalls: boolean
  /** Whether damage was rolled. That is all that a typed wind leaves to chance. */
  readonly rolledDamage: boolean
  /** A measure of the work that it took. */
  readonly effort: number
}

export const fullHullOf = (flyers: readonly VoyageFlyer[]): number =>
  sumOf(flyers, ({ count, fullHull }) => count * fullHull)
export const damageOf = (flyers: readonly VoyageFlyer[]): number => sumOf(flyers, ({ count, damage }) => count * damage)

/** One of each kind of flyer. Units are renamed by number, as a record with such keys is far quicker to copy each day. */
export function simplified(outlook: VoyageOutlook): VoyageOutlook {
  const { flyers, progress } = outlook
  const unlike = fewestFor(flyers)
  const ids = [...new Set(unlike.map(({ unitId }) => unitId))]
  const patched = Object.fromEntries(ids.map((id, index) => [index, progress.patched[id] ?? 0]))
  return {
    ...outlook,
    flyers: unlike.map((flyer) => ({ ...flyer, unitId: String(ids.indexOf(flyer.unitId)) })),
    progress: { ...progress, patched },
  }
}

function atDusk(battered: readonly Battered[], { flyers, plan, rolls }: Dawn): { all: VoyageFlyer[]; crashes: number } {
  const all: VoyageFlyer[] = []
  let crashes = 0
  for (const { index, flyer } of battered) {
    if (hasFallen(itemAt(flyers, index), flyer, plan, flyers)) {
      const fallen = crashesOf(flyer, plan, { dice: rolls.dice, key: [...rolls.key, index] })
      all.push(...fallen.map(({ after }) => after))
      crashes += fallen.length
    } else all.push(flyer)
  }
  return { all, crashes }
}

/** Gives a function that flies the voyage once with the dice that it is given. */
export function trialFlyer(outlook: VoyageOutlook): (dice: Dice) => Trial {
  const start = simplified(outlook)
  const fullHull = fullHullOf(start.flyers)
  const yard = { inPort: false, percent: outlook.repairPercent }
  const plansBySquare = new Map<string, FlightPlan>()
  const terrainAt = outlook.way?.map && terrainFinder(outlook.way.map)

  function planOn(way: Way): FlightPlan {
    if (!terrainAt) return outlook.plan
    const point = startOf(way)
    const square = `${Math.floor(point.east / TERRAIN_MILES)} ${Math.floor(point.north / TERRAIN_MILES)}`
    const plan = plansBySquare.get(square) ?? planOver(outlook.plan, terrainAt(point))
    plansBySquare.set(square, plan)
    return plan
  }

  return (dice) => {
    let { flyers, progress } = start
    let { milesLeft, yesterday } = outlook
    let way: Way = outlook.way ? { map: outlook.way.map, route: outlook.way.route } : straightWay(milesLeft)
    let [days, hullWrecked, effort] = [0, 0, -plansBySquare.size * EFFORT.terrain]
    let [losesAShip, losesACreature, hasFalls, rolledDamage, isOver] = [false, false, false, false, false]
    while (!isOver) {
      days++
      if (flyers.some(({ damage }) => damage > 0)) ({ hulls: flyers, progress } = mendForADay(flyers, progress, yard))
      else if (progress.daysMending > 0) progress = { ...progress, daysMending: 0 }
      flyers = flyers.map(rested)
      const plan = planOn(way)
      const wind = windOfTheDay({ plan, way, dice, date: days, yesterday })
      const dawn = { flyers, plan, way, wind, rolls: { dice, key: [days] } }
      const flight = flyForADay(dawn)
      effort += EFFORT.day + flyers.length + way.route.length * EFFORT.routePoint

      if (flight.battered) {
        const { all, crashes } = atDusk(flight.battered, dawn)
        const lost = all.filter(isDestroyed)
        hullWrecked += fullHullOf(lost)
        losesAShip ||= lost.some(isShip)
        losesACreature ||= !lost.every(isShip)
        hasFalls ||= crashes > 0
        rolledDamage ||= hasFalls || flyers.some(isShip)
        effort += all.length * EFFORT.lot + crashes * EFFORT.crash
        flyers = thinned(all.filter((flyer) => !isDestroyed(flyer)))
      }
      milesLeft = flight.milesLeft
      way = way.map ? { map: way.map, route: [...flight.track.slice(-1), ...flight.ahead] } : straightWay(milesLeft)
      yesterday = wind.force
      isOver = milesLeft === 0 || days === MOST_DAYS || isLost(flyers, plan)
    }
    return {
      days,
      milesLeft,
      arrives: milesLeft === 0 && flyers.length > 0,
      hullLeft: flyers.length === 0 ? 0 : Math.max(0, 1 - (hullWrecked + damageOf(flyers)) / fullHull),
      losesAShip,
      losesACreature,
      hasFalls,
      rolledDamage,
      effort: effort + plansBySquare.size * EFFORT.terrain,
    }
  }
}
