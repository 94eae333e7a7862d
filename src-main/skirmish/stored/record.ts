import type { SideRecord, SkirmishRecord, Strength } from '@shared/skirmish/record'
import { itemAt, sumOf } from '@shared/lists'
import type { EntryOf } from '@shared/log/entry'
import { unfold, type Fold } from '@shared/report/fold'
import { bySide, type BySide } from '@shared/side'
import { charactersIn, isLoneCharacter, isGone, isVacated, sideOf } from '@shared/skirmish/characters'
import type { SkirmishStep } from '@shared/skirmish/events'
import { SILENCED } from '@shared/skirmish/ground'
import { UNNAMED, type Setup } from '@shared/skirmish/setup'
import { bodyOf, CONDITION_NAMES, headsOf, isGroundPiece, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { countOf } from '@shared/wording'
import { isShip } from '../flyer'
import { isCharacter, survives } from '../results'
import { featsOf, unitOf } from './feats'
import { firstSightOf, pathsOf } from './paths'
import { latestState, type PlayedFight } from './played'
import { accountOfStep, storyOfStep, tallyOfState } from './told'

type Fact = EntryOf<'skirmish'>['fact']

// With the limit on paths, this keeps the entry of even the largest fight to about a megabyte.
const MOST_LINES = 2000

/** Named characters are listed apart. */
const peopleOn = ({ fighters }: Flyer): number =>
  sumOf(
    fighters.slice(1).filter((one) => !isCharacter(one)),
    headsOf,
  )

export function strengthsOf(earlier: SkirmishRecord | undefined, states: readonly Skirmish[]): BySide<Strength>[] {
  const strengths = [...(earlier?.strengths ?? [])]
  for (const state of states) {
    const tallies = tallyOfState(state)
    strengths[state.round] = bySide((side) => {
      const { fighting, fatigued, hp, people } = tallies[side]
      return { fighting, fatigued, hp, people }
    })
  }
  return strengths
}

/** What each step adds to its round, after whatever was told before the fight was resumed. */
export function linesByRound<Line>(
  played: PlayedFight,
  earlier: readonly (readonly Line[])[] | undefined,
  tell: (step: SkirmishStep, index: number) => Line[],
): Line[][] {
  const rounds = Array.from({ length: latestState(played).round + 1 }, (_, round) => [...(earlier?.[round] ?? [])])
  for (const [index, step] of played.steps.entries()) {
    const { round } = step.state
    rounds[round] = itemAt(rounds, round).concat(tell(step, index))
  }
  return rounds
}

const sizeOf = (line: Fold): number => 1 + unfold(line).details.length

/** Each round keeps an equal share of the lines, if they cannot all be kept. What matters most comes first in it. */
export function shortened<Line extends Fold>(rounds: Line[][]): (Line | string)[][] {
  if (sumOf(rounds.flat(), sizeOf) <= MOST_LINES) return rounds
  const share = Math.floor(MOST_LINES / rounds.length)
  return rounds.map((lines) => {
    let room = share
    const kept = lines.slice(0, share).map((line, index, all) => {
      const fits = sizeOf(line) <= room - (all.length - 1 - index)
      room -= fits ? sizeOf(line) : 1
      return fits || typeof line === 'string' ? line : line.text
    })
    return lines.length > share ? [...kept, `…and ${countOf(lines.length - share, 'more event')}.`] : kept
  })
}

function accountLines(step: SkirmishStep): Fold[] {
  const { headlines, deeds } = accountOfStep(step)
  return [
    ...headlines.map(({ text, details }) => ({ text, details, leads: true })),
    ...deeds.map(({ text, details }) => (details.length > 0 ? { text, details, leads: false } : text)),
  ]
}

function fateOf(flyer: Flyer): string {
  if (isVacated(flyer) && !isGone(flyer)) return 'back aboard'
  if (bodyOf(flyer).hp <= 0) return CONDITION_NAMES.dead
  if (isGroundPiece(flyer) && flyer.condition === 'surrendered') return SILENCED
  return flyer.withdrawing && flyer.condition === 'flying' ? 'withdrawing' : CONDITION_NAMES[flyer.condition]
}

export const charactersOf = (state: Skirmish): SkirmishRecord['characters'] =>
  charactersIn(state).map(({ flyer, fighter }) => {
    const { figures, hp, fullHp } = fighter
    return { name: figures.name, side: sideOf(flyer, fighter), player: figures.player, hp, fullHp, dead: hp === 0 }
  })

/** A skill that the DM changed again before the next round never flew. */
function pilotsOf({ opening, earlier, steps }: PlayedFight): Pick<SkirmishRecord, 'pilots'> {
  const rounds = steps.filter(({ state }, index) => state.round > (steps[index - 1]?.state ?? opening).round)
  const flown = [...(earlier ? [opening] : []), ...rounds.map(({ state }) => state)]
  const pilots = bySide((side) =>
    flown.map((state) => state.pilots[side]).filter((skill, index, all) => skill !== all[index - 1]),
  )
  return [...pilots.a, ...pilots.b].every((skill) => skill === 'regular') ? {} : { pilots }
}

/** Its story is as if all were in sight. `entryOfFight` adds what each side saw. */
export function recordOfFight(played: PlayedFight): SkirmishRecord {
  const state = latestState(played)
  const { paths, thinned } = pathsOf(played)
  return {
    rules: state.rules,
    ...(state.ruleChanges && { ruleChanges: state.ruleChanges }),
    ...pilotsOf(played),
    flyers: state.flyers.map((flyer) => {
      const { id, name, side } = flyer
      const { hp, fullHp } = bodyOf(flyer)
      const lost = !survives(flyer) && !isVacated(flyer)
      const peopleAtFirst = peopleOn(firstSightOf(played, id)) + (played.earlier?.flyers[id]?.peopleLost ?? 0)
      return {
        name,
        side,
        ...unitOf(flyer),
        ...(isShip(flyer) && { isShip: true }),
        ...(isGroundPiece(flyer) && { isGround: true }),
        lost,
        ...(isLoneCharacter(flyer) && { flewOff: true }),
        fullHp,
        fate: fateOf(flyer),
        hp: Math.max(0, hp),
        peopleLost: Math.max(0, peopleAtFirst - peopleOn(flyer)),
        path: itemAt(paths, id),
      }
    }),
    characters: charactersOf(state),
    thinned,
    strengths: strengthsOf(played.earlier, [played.opening, ...played.steps.map((step) => step.state)]),
    account: shortened(linesByRound(played, played.earlier?.account, accountLines)),
    story: shortened(linesByRound(played, played.earlier?.story, storyOfStep)),
    feats: featsOf(played),
  }
}

export function tollOf(record: SideRecord): Pick<Fact, 'flyers' | 'dead'> {
  const flyers = bySide((side) => {
    const own = record.flyers.filter((flyer) => flyer.side === side && !flyer.flewOff)
    const aloft = own.filter(({ isGround }) => !isGround)
    const piecesLost = own.filter(({ isGround, lost }) => isGround && lost).length
    return { all: aloft.length, lost: aloft.filter(({ lost }) => lost).length, ...(piecesLost > 0 && { piecesLost }) }
  })
  const dead = record.characters.flatMap((character) => (character.dead ? character.name : []))
  return { flyers, dead }
}

export const factOf = (
  { name, sideNames }: Pick<Setup, 'name' | 'sideNames'>,
  { round, outcome }: Skirmish,
  record: SkirmishRecord,
): Fact => ({ ...(name !== UNNAMED && { name }), sideNames, rounds: round, outcome, ...tollOf(record) })
