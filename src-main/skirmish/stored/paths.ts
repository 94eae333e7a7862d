// The paths that a finished fight's record keeps.
import { itemAt, sumOf } from '@shared/lists'
import type { Spot } from '@shared/skirmish/geometry'
import type { Flyer } from '@shared/skirmish/state'
import { latestState, type PlayedFight } from './played'

const MOST_PATH_POINTS = 40_000

/** A round's flying. */
interface Leg {
  readonly spots: readonly Spot[]
  readonly isSeen: boolean
}

/** Whether a flyer was seen all through a step; or with no step, where it set out. */
type Follows = (flyer: number, step?: number) => boolean

function flat({ spots }: Leg): number[] {
  const feet: number[] = []
  for (const { x, y } of spots) feet.push(Math.round(x) + 0, Math.round(y) + 0)
  return feet
}

/** A flyer as it first was, which for a character who flew off is in mid-fight. */
export function firstSightOf({ opening, steps }: PlayedFight, id: number): Flyer {
  return itemAt(
    (opening.flyers[id] ? opening : (steps.find(({ state }) => state.flyers[id])?.state ?? opening)).flyers,
    id,
  )
}

/** Where there are too many points to keep, only the ends of every so many rounds are. */
export function pathsOf(played: PlayedFight, follows: Follows = () => true): { paths: number[][][]; thinned: boolean } {
  const { earlier, steps } = played
  const tooMany = sumOf(steps, ({ paths }) => sumOf(paths, ({ points }) => points.length)) > MOST_PATH_POINTS
  const every = tooMany ? Math.ceil(sumOf(steps, ({ paths }) => paths.length) / MOST_PATH_POINTS) : 1
  const flown = latestState(played).flyers.map((): Leg[] => [])
  for (const [index, { paths }] of steps.entries()) {
    for (const { flyer, points } of paths) {
      const spots = points.slice(tooMany ? -1 : 1)
      itemAt(flown, flyer).push({ spots, isSeen: follows(flyer, index) })
    }
  }
  const paths = flown.map((rounds, id) => {
    const [first, told] = [firstSightOf(played, id), earlier?.flyers[id]?.path]
    const kept = rounds.filter(({ spots }, round) => spots.length > 0 && (rounds.length - 1 - round) % every === 0)
    const legs = told ? kept : [{ spots: [first], isSeen: follows(id) }, ...kept]
    return [...(told ?? []), ...legs.filter(({ isSeen }) => isSeen).map(flat)]
  })
  return { paths, thinned: tooMany || earlier?.thinned === true }
}
