// A voyage flown from end to end on paper, by the rules of a real one.
import { itemAt, sumOf } from '@shared/lists'
import type { FlightPlan } from '@shared/voyage/climate'
import { MOST_DAYS } from '@shared/voyage/voyage'
import type { WindForce } from '@shared/voyage/weather'
import { terrainFinder } from '@shared/war-map/terrain'
import type { Dice } from '../dice/dice'
import { mendForADay, type RepairProgress } from '../time/repair'
import { heldBack } from './convoy'
import { isLost, rested } from './company'
import { crashesOf, hasFallen } from './fall'
import { flyForADay, type Battered, type Dawn, type Flight } from './flight'
import { isDestroyed, isShip, type VoyageFlyer } from './flyer'
import { fewestFor, thinned } from './stand-ins'
import { planOver, startOf, straightWay, windOfTheDay, type Way } from './way'

/** A trial looks at the map only once in each square of this side. */
const TERRAIN_MILES = 2
// What things cost, as multiples of one flyer's quiet day.
const EFFORT = { day: 12, routePoint: 1 / 4, terrain: 60, lot: 4, crash: 6 }

/** One force, under its own orders. */
export interface Travelling {
  readonly flyers: readonly VoyageFlyer[]
  readonly plan: FlightPlan
  readonly progress: RepairProgress
}

export interface VoyageOutlook extends Travelling {
  /** They keep to its track, and it waits for them. */
  readonly escorts?: readonly Travelling[]
  readonly milesLeft: number
  /** Left out if the distance was typed in. */
  readonly way?: Way
  readonly yesterday?: WindForce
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

export const convoyOf = (outlook: VoyageOutlook): Travelling[] => [outlook, ...(outlook.escorts ?? [])]

/** One of each kind of flyer. Units are renamed by number, as a record with such keys is far quicker to copy each day. */
export function withFewest({ flyers, plan, progress }: Travelling): Travelling {
  const unlike = fewestFor(flyers)
  const ids = [...new Set(unlike.map(({ unitId }) => unitId))]
  const patched = Object.fromEntries(ids.map((id, index) => [index, progress.patched[id] ?? 0]))
  return {
    plan,
    flyers: unlike.map((flyer) => ({ ...flyer, unitId: String(ids.indexOf(flyer.unitId)) })),
    progress: { ...progress, patched },
  }
}

export const simplified = (outlook: VoyageOutlook): VoyageOutlook => ({
  ...outlook,
  ...withFewest(outlook),
  escorts: outlook.escorts?.map(withFewest),
})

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

/** A force in the course of one trial. */
interface Member {
  flyers: readonly VoyageFlyer[]
  progress: RepairProgress
  readonly planOn: (way: Way) => FlightPlan
  /** Keeps its dice apart from those of the others. */
  readonly key: readonly number[]
}

/** Gives a function that flies the voyage once with the dice that it is given. */
export function trialFlyer(outlook: VoyageOutlook): (dice: Dice) => Trial {
  const convoy = convoyOf(simplified(outlook))
  const fullHull = sumOf(convoy, ({ flyers }) => fullHullOf(flyers))
  const yard = { inPort: false, percent: outlook.repairPercent }
  const terrainAt = outlook.way?.map && terrainFinder(outlook.way.map)
  let soundings = 0

  function planFinder(ordered: FlightPlan): Member['planOn'] {
    const plansBySquare = new Map<string, FlightPlan>()
    return (way) => {
      if (!terrainAt) return ordered
      const point = startOf(way)
      const square = `${Math.floor(point.east / TERRAIN_MILES)} ${Math.floor(point.north / TERRAIN_MILES)}`
      const known = plansBySquare.get(square)
      if (known) return known
      const plan = planOver(ordered, terrainAt(point))
      plansBySquare.set(square, plan)
      soundings++
      return plan
    }
  }

  const starts = convoy.map(({ flyers, progress, plan }, index): Member => {
    return { flyers, progress, planOn: planFinder(plan), key: index === 0 ? [] : [-index] }
  })

  return (dice) => {
    const members = starts.map((start) => ({ ...start }))
    const leader = itemAt(members, 0)
    let escorts = members.slice(1)
    let { milesLeft, yesterday } = outlook
    let way: Way = outlook.way ? { map: outlook.way.map, route: outlook.way.route } : straightWay(milesLeft)
    let [days, hullWrecked, effort] = [0, 0, -soundings * EFFORT.terrain]
    let [losesAShip, losesACreature, hasFalls, rolledDamage, isOver] = [false, false, false, false, false]

    function beginDay(member: Member, along: Way): Dawn {
      let { flyers, progress } = member
      if (flyers.some(({ damage }) => damage > 0)) ({ hulls: flyers, progress } = mendForADay(flyers, progress, yard))
      else if (progress.daysMending > 0) progress = { ...progress, daysMending: 0 }
      member.flyers = flyers = flyers.map(rested)
      member.progress = progress
      const plan = member.planOn(along)
      const wind = windOfTheDay({ plan, way: along, dice, date: days, yesterday })
      effort += EFFORT.day + flyers.length + along.route.length * EFFORT.routePoint
      return { flyers, plan, way: along, wind, rolls: { dice, key: [days, ...member.key] } }
    }

    function takeToll(member: Member, dawn: Dawn, { battered }: Flight): void {
      if (!battered) return
      const { all, crashes } = atDusk(battered, dawn)
      const lost = all.filter(isDestroyed)
      hullWrecked += fullHullOf(lost)
      losesAShip ||= lost.some(isShip)
      losesACreature ||= !lost.every(isShip)
      hasFalls ||= crashes > 0
      rolledDamage ||= hasFalls || dawn.flyers.some(isShip)
      effort += all.length * EFFORT.lot + crashes * EFFORT.crash
      member.flyers = thinned(all.filter((flyer) => !isDestroyed(flyer)))
    }

    /** The leader's flight, as far as its escorts can follow it. */
    function flyEscorted(dawn: Dawn): Flight {
      const alone = flyForADay(dawn)
      if (escorts.length === 0) return alone
      const along = { map: way.map, route: alone.track, staysOut: true }
      const followed = escorts.map((escort) => {
        const itsDawn = beginDay(escort, along)
        const flight = flyForADay(itsDawn)
        takeToll(escort, itsDawn, flight)
        return flight
      })
      escorts = escorts.filter(({ flyers, planOn }) => !isLost(flyers, planOn(along)))
      const share = heldBack(alone, followed)
      return share === undefined ? alone : flyForADay(dawn, share)
    }

    while (!isOver) {
      days++
      const dawn = beginDay(leader, way)
      const flight = flyEscorted(dawn)
      takeToll(leader, dawn, flight)
      milesLeft = flight.milesLeft
      way = way.map ? { map: way.map, route: [...flight.track.slice(-1), ...flight.ahead] } : straightWay(milesLeft)
      yesterday = dawn.wind.force
      isOver = milesLeft === 0 || days === MOST_DAYS || isLost(leader.flyers, dawn.plan)
    }
    const left = members.flatMap(({ flyers }) => flyers)
    return {
      days,
      milesLeft,
      arrives: milesLeft === 0 && leader.flyers.length > 0,
      hullLeft: left.length === 0 ? 0 : Math.max(0, 1 - (hullWrecked + damageOf(left)) / fullHull),
      losesAShip,
      losesACreature,
      hasFalls,
      rolledDamage,
      effort: effort + soundings * EFFORT.terrain,
    }
  }
}
