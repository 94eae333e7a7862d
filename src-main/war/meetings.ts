// Which hostile forces come within range of each other in a day, and when.
import { itemAt } from '@shared/lists'
import { milesBetween, type MapPoint } from '@shared/war-map/point'
import { areHostile, type Factions } from '@shared/war/faction'
import { boxAround, forEachOverlap } from './near-pairs'
import { endOf, firstRoot, pointAt, stoppedAt, type TimedTrack } from '../voyage/track'

/** Two that stop just in range must not slip out of it by a rounding, and so meet afresh. */
const PARTING_MILES = 1

export type Pair = readonly [string, string]

export interface Mover {
  readonly id: string
  readonly factionId: string
  /** Were it to meet nobody. */
  readonly path: TimedTrack
  /** It makes contact within so many miles. */
  readonly range: number
  /** Those of one convoy stop together. */
  readonly convoyId: string
  readonly quarryId?: string
}

export interface Meeting {
  /** In the order in which the movers were given. */
  readonly ids: Pair
  readonly time: number
}

export interface Meetings {
  /** Earliest first. */
  readonly meetings: readonly Meeting[]
  /** By convoy id, when each that met anyone stopped. */
  readonly stops: ReadonlyMap<string, number>
  /** The hostile pairs that end the day in range. */
  readonly inTouch: readonly Pair[]
}

const gapAt = (one: TimedTrack, other: TimedTrack, time: number): MapPoint => {
  const [from, to] = [pointAt(one, time), pointAt(other, time)]
  return { east: to.east - from.east, north: to.north - from.north }
}

const dot = (one: MapPoint, other: MapPoint): number => one.east * other.east + one.north * other.north

/** The first moment at which two are within range. Two that are in touch must first have been out of it. */
export function timeOfContact(one: TimedTrack, other: TimedTrack, range: number, inTouch = false): number | undefined {
  // Between one turn of either and the next, the gap between them changes steadily.
  const turns = [...one.times, ...other.times, 1].sort((first, second) => first - second)
  let [start, gap, hasParted] = [0, gapAt(one, other, 0), !inTouch]
  for (const end of turns) {
    if (end === start) continue
    const next = gapAt(one, other, end)
    hasParted ||= dot(gap, gap) > (range + PARTING_MILES) ** 2
    if (hasParted) {
      const change = { east: next.east - gap.east, north: next.north - gap.north }
      const beyond = dot(gap, gap) - range ** 2
      const share = beyond <= 0 ? 0 : firstRoot(dot(change, change), 2 * dot(gap, change), beyond)
      if (share !== undefined && share <= 1) return start + share * (end - start)
    }
    ;[start, gap] = [end, next]
  }
  return undefined
}

/** Two hostile forces whose tracks pass near each other. */
interface Approach {
  readonly first: Mover
  readonly second: Mover
  readonly range: number
  readonly wasInTouch: boolean
  /** When they meet, as the tracks now stand. */
  time: number
  hasMet: boolean
}

function approachesAmong(movers: readonly Mover[], factions: Factions, inTouch: readonly Pair[]): Approach[] {
  const touching = new Map<string, string[]>()
  for (const [one, other] of inTouch) touching.set(one, [...(touching.get(one) ?? []), other])
  const touches = (one: Mover, other: Mover): boolean => touching.get(one.id)?.includes(other.id) ?? false

  const approaches: Approach[] = []
  const boxes = movers.map(({ path, range }) => boxAround(path.track, range))
  forEachOverlap(boxes, (one, other) => {
    const [first, second] = [itemAt(movers, one), itemAt(movers, other)]
    if (!areHostile(factions, first.factionId, second.factionId)) return
    const range = Math.max(first.range, second.range)
    const wasInTouch = touches(first, second) || touches(second, first)
    const time = timeOfContact(first.path, second.path, range, wasInTouch) ?? Infinity
    approaches.push({ first, second, range, wasInTouch, time, hasMet: false })
  })
  return approaches
}

function earliestOf(approaches: readonly Approach[]): Approach | undefined {
  let earliest: Approach | undefined
  for (const one of approaches) if (!one.hasMet && one.time < (earliest?.time ?? Infinity)) earliest = one
  return earliest
}

/**
 * Takes the day's contacts earliest first. Each stops both forces, and those that follow are judged with them stopped.
 * A pursuer that was in touch with its quarry lets it have the day's flight, and meets it again at dusk if it has kept up.
 */
export function findMeetings(movers: readonly Mover[], factions: Factions, inTouch: readonly Pair[]): Meetings {
  const approaches = approachesAmong(movers, factions, inTouch)
  const stops = new Map<string, number>()
  const pathOf = ({ path, convoyId }: Mover): TimedTrack => stoppedAt(path, stops.get(convoyId) ?? 1)
  const meetings: Meeting[] = []

  for (let next = earliestOf(approaches); next; next = earliestOf(approaches)) {
    const { first, second, time } = next
    next.hasMet = true
    meetings.push({ ids: [first.id, second.id], time })
    const stopping = [first.convoyId, second.convoyId].filter((id) => !stops.has(id))
    for (const id of stopping) stops.set(id, time)
    for (const later of approaches) {
      // One that meets at this very moment, as a convoy's escort does, still meets.
      if (later.hasMet || later.time <= time) continue
      if (!stopping.includes(later.first.convoyId) && !stopping.includes(later.second.convoyId)) continue
      later.time = timeOfContact(pathOf(later.first), pathOf(later.second), later.range, later.wasInTouch) ?? Infinity
    }
  }

  const near = approaches.filter(
    ({ first, second, range }) => milesBetween(endOf(pathOf(first)), endOf(pathOf(second))) <= range + PARTING_MILES,
  )
  const touching = near.flatMap(({ first, second, wasInTouch, hasMet }): Pair[] => {
    const ids = [first.id, second.id] as const
    const isChase = first.quarryId === second.id || second.quarryId === first.id
    if (wasInTouch && isChase && !hasMet) meetings.push({ ids, time: 1 })
    return wasInTouch || hasMet ? [ids] : []
  })
  return { meetings, stops, inTouch: touching }
}
