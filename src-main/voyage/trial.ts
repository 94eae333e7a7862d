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

/** Finds the plan that suits the ground below, and remembers it from one trial to the next. */
class Sounder {
  /** How often it has looked at the map. */
  soundings = 0
  private readonly terrainAt: ReturnType<typeof terrainFinder> | undefined

  constructor(way: Way | undefined) {
    this.terrainAt = way?.map && terrainFinder(way.map)
  }

  planFinder(ordered: FlightPlan): Member['planOn'] {
    const { terrainAt } = this
    if (!terrainAt) return () => ordered
    const plansBySquare = new Map<string, FlightPlan>()
    return (way) => {
      const point = startOf(way)
      const square = `${Math.floor(point.east / TERRAIN_MILES)} ${Math.floor(point.north / TERRAIN_MILES)}`
      const known = plansBySquare.get(square)
      if (known) return known
      const plan = planOver(ordered, terrainAt(point))
      plansBySquare.set(square, plan)
      this.soundings++
      return plan
    }
  }
}

/** A force in the course of one trial. */
interface Member {
  flyers: readonly VoyageFlyer[]
  progress: RepairProgress
  readonly planOn: (way: Way) => FlightPlan
  /** Keeps its dice apart from those of the others. */
  readonly key: readonly number[]
}

/** One trial, from its first dawn to its last dusk. */
class TrialVoyage {
  private readonly members: readonly Member[]
  private readonly leader: Member
  /** Those that can still follow. */
  private escorts: readonly Member[]
  private way: Way
  private milesLeft: number
  private yesterday: WindForce | undefined
  private days = 0
  private effort = 0
  private hullWrecked = 0
  private readonly mishaps = { losesAShip: false, losesACreature: false, hasFalls: false, rolledDamage: false }

  constructor(
    private readonly outlook: VoyageOutlook,
    starts: readonly Member[],
    private readonly dice: Dice,
  ) {
    const { way, milesLeft, yesterday } = outlook
    this.members = starts.map((start) => ({ ...start }))
    this.leader = itemAt(this.members, 0)
    this.escorts = this.members.slice(1)
    this.way = way ? { map: way.map, route: way.route } : straightWay(milesLeft)
    this.milesLeft = milesLeft
    this.yesterday = yesterday
  }

  fly(fullHull: number): Trial {
    let goesOn = true
    while (goesOn) goesOn = this.flyADay()
    const { days, milesLeft, effort } = this
    const left = this.members.flatMap(({ flyers }) => flyers)
    return {
      days,
      milesLeft,
      arrives: milesLeft === 0 && this.leader.flyers.length > 0,
      hullLeft: left.length === 0 ? 0 : Math.max(0, 1 - (this.hullWrecked + damageOf(left)) / fullHull),
      ...this.mishaps,
      effort,
    }
  }

  /** Says whether the voyage goes on. */
  private flyADay(): boolean {
    const { leader, way } = this
    this.days++
    const dawn = this.beginDay(leader, way)
    const flight = this.flyEscorted(dawn)
    this.takeToll(leader, dawn, flight)
    const { milesLeft, track, ahead } = flight
    this.milesLeft = milesLeft
    this.way = way.map ? { map: way.map, route: [...track.slice(-1), ...ahead] } : straightWay(milesLeft)
    this.yesterday = dawn.wind.force
    return milesLeft !== 0 && this.days < MOST_DAYS && !isLost(leader.flyers, dawn.plan)
  }

  private beginDay(member: Member, way: Way): Dawn {
    const { dice, days, yesterday } = this
    let { flyers, progress } = member
    if (flyers.some(({ damage }) => damage > 0)) {
      const yard = { inPort: false, percent: this.outlook.repairPercent }
      ;({ hulls: flyers, progress } = mendForADay(flyers, progress, yard))
    } else if (progress.daysMending > 0) progress = { ...progress, daysMending: 0 }
    member.flyers = flyers = flyers.map(rested)
    member.progress = progress
    const plan = member.planOn(way)
    const wind = windOfTheDay({ plan, way, dice, date: days, yesterday })
    this.effort += EFFORT.day + flyers.length + way.route.length * EFFORT.routePoint
    return { flyers, plan, way, wind, rolls: { dice, key: [days, ...member.key] } }
  }

  /** The leader's flight, as far as its escorts can follow it. */
  private flyEscorted(dawn: Dawn): Flight {
    const alone = flyForADay(dawn)
    if (this.escorts.length === 0) return alone
    const along = { map: this.way.map, route: alone.track, staysOut: true }
    const followed = this.escorts.map((escort) => {
      const itsDawn = this.beginDay(escort, along)
      const flight = flyForADay(itsDawn)
      this.takeToll(escort, itsDawn, flight)
      return flight
    })
    this.escorts = this.escorts.filter(({ flyers, planOn }) => !isLost(flyers, planOn(along)))
    const share = heldBack(alone, followed)
    return share === undefined ? alone : flyForADay(dawn, share)
  }

  private takeToll(member: Member, dawn: Dawn, { battered }: Flight): void {
    if (!battered) return
    const { mishaps } = this
    const { all, crashes } = atDusk(battered, dawn)
    const lost = all.filter(isDestroyed)
    this.hullWrecked += fullHullOf(lost)
    mishaps.losesAShip ||= lost.some(isShip)
    mishaps.losesACreature ||= !lost.every(isShip)
    mishaps.hasFalls ||= crashes > 0
    mishaps.rolledDamage ||= mishaps.hasFalls || dawn.flyers.some(isShip)
    this.effort += all.length * EFFORT.lot + crashes * EFFORT.crash
    member.flyers = thinned(all.filter((flyer) => !isDestroyed(flyer)))
  }
}

/** Gives a function that flies the voyage once with the dice that it is given. */
export function trialFlyer(outlook: VoyageOutlook): (dice: Dice) => Trial {
  const convoy = convoyOf(simplified(outlook))
  const fullHull = sumOf(convoy, ({ flyers }) => fullHullOf(flyers))
  const sounder = new Sounder(outlook.way)
  const starts = convoy.map(({ flyers, progress, plan }, index): Member => {
    return { flyers, progress, planOn: sounder.planFinder(plan), key: index === 0 ? [] : [-index] }
  })
  return (dice) => {
    const before = sounder.soundings
    const trial = new TrialVoyage(outlook, starts, dice).fly(fullHull)
    return { ...trial, effort: trial.effort + (sounder.soundings - before) * EFFORT.terrain }
  }
}
