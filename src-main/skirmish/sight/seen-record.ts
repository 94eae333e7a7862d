// A finished fight's record, with only what one side saw.
import { itemAt } from '@shared/lists'
import { bySide, type Side } from '@shared/side'
import { isSheltered } from '@shared/skirmish/characters'
import type { SideRecord, SkirmishRecord } from '@shared/skirmish/record'
import type { Setup } from '@shared/skirmish/setup'
import type { Fighter } from '@shared/skirmish/state'
import type { Veil } from '@shared/skirmish/veil'
import type { EntryOf } from '@shared/log/entry'
import { isEmptyObject } from 'es-toolkit'
import { isInvisible, traitOf } from '../magic/traits'
import { featsOf, unitOf } from '../stored/feats'
import { pathsOf } from '../stored/paths'
import { latestState, type PlayedFight } from '../stored/played'
import { charactersOf, factOf, linesByRound, recordOfFight, shortened, strengthsOf, tollOf } from '../stored/record'
import { storyOf } from '../stored/story'
import { Lookout, NOW, type Glimpse } from './lookout'

/** A fight, with what the DM hid in it. */
export interface VeiledFight extends PlayedFight {
  readonly setup: Setup
  readonly veil: Veil
  /** Of its start, then of each step. */
  readonly entryIds: readonly number[]
}

type Told = Pick<EntryOf<'skirmish'>, 'fact' | 'detail'>

const mayBeUnseen = (fighter: Fighter): boolean =>
  isInvisible(fighter) || isSheltered(fighter) || traitOf(fighter, 'sight') !== undefined

const isAllInSight = ({ veil, opening, steps }: VeiledFight): boolean =>
  isEmptyObject(veil.marks) &&
  ![opening, ...steps.map(({ state }) => state)].some(({ flyers }) =>
    flyers.some(({ fighters }) => fighters.some(mayBeUnseen)),
  )

const idsIn = (glimpses: readonly Glimpse[]): Set<number> =>
  new Set(glimpses.flatMap(({ flyers }) => flyers.map(({ id }) => id)))

function recordSeenBy(side: Side, fight: VeiledFight, record: SkirmishRecord): SideRecord {
  const { opening, steps, entryIds, earlier } = fight
  const lookout = new Lookout(side, fight.veil, fight.setup, latestState(fight))
  const first = lookout.glimpse(opening, itemAt(entryIds, 0) + 1)
  const last = lookout.glimpse(latestState(fight), NOW)
  const seen = steps.map((step, index) =>
    lookout.step(step, steps[index - 1]?.state ?? opening, itemAt(entryIds, index + 1)),
  )
  // A character who flew off set out in mid-fight.
  const sawSetOut = (flyer: number): boolean =>
    opening.flyers[flyer]
      ? first.sees({ flyer, seat: 0 })
      : seen.find(({ state }) => state.flyers[flyer])?.follows(flyer) === true
  const { paths } = pathsOf(fight, (flyer, step) =>
    step === undefined ? sawSetOut(flyer) : itemAt(seen, step).follows(flyer),
  )
  const [inSight, everSeen] = [idsIn([last]), idsIn([first, ...seen, last])]
  return {
    flyers: lookout.known
      .filter((id) => everSeen.has(id))
      .map((id) => {
        const flyer = itemAt(last.state.flyers, id)
        return {
          ...itemAt(record.flyers, id),
          name: flyer.name,
          ...unitOf(flyer),
          path: itemAt(paths, id),
          ...(!inSight.has(id) && { fate: 'lost to sight', lost: false }),
        }
      }),
    characters: charactersOf(last.state),
    strengths: strengthsOf(
      earlier,
      [first, ...seen].map(({ state, flyers }) => ({ ...state, flyers: [...flyers] })),
    ),
    story: shortened(
      linesByRound(fight, earlier?.story, (_, index) => storyOf(itemAt(seen, index), itemAt(seen, index).sight)),
    ),
    feats: featsOf({
      ...fight,
      opening: first.state,
      steps: seen.map(({ state, events }) => ({ state, events, rolls: [], paths: [] })),
    }),
  }
}

/** What the log keeps of a finished fight: all of it for the DM, and each side's part if either missed anything. */
export function entryOfFight(names: Pick<Setup, 'name' | 'sideNames'>, fight: VeiledFight): Told {
  const [state, detail] = [latestState(fight), recordOfFight(fight)]
  const fact = factOf(names, state, detail)
  if (isAllInSight(fight)) return { fact, detail }
  const seenBy = bySide((side) => recordSeenBy(side, fight, detail))
  const outcomeFor = (side: Side): typeof state.outcome =>
    new Lookout(side, fight.veil, fight.setup, state).glimpse(state, NOW).state.outcome
  return {
    fact: { ...fact, seenBy: bySide((side) => ({ ...tollOf(seenBy[side]), outcome: outcomeFor(side) })) },
    detail: { ...detail, seenBy },
  }
}
