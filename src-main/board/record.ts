import type { FlyerRecord, SkirmishRecord, Strength } from '@shared/board/record'
import { itemAt, sumOf } from '@shared/lists'
import { bySide, type BySide } from '@shared/side'
import type { SkirmishEvent } from '@shared/skirmish/events'
import type { Spot } from '@shared/skirmish/geometry'
import type { Setup } from '@shared/skirmish/setup'
import { bodyOf, CONDITION_NAMES, headsOf, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { countOf, formatList } from '@shared/wording'
import { describeOutcome } from '../skirmish/narration'
import { aftermathOf, tallyOf } from '../skirmish/results'
import { latestState, type Playback } from './playback'
import { storyOf } from './story'

// These keep the entry of even the largest fight to about a megabyte.
const MOST_LINES = 2000
const MOST_PATH_POINTS = 40_000

const peopleOn = ({ fighters }: Flyer): number => sumOf(fighters.slice(1), headsOf)

function strengthsOf({ from, start, steps }: Playback): BySide<Strength>[] {
  const strengths = [...(from?.record.strengths ?? [])]
  for (const state of [start, ...steps.map((step) => step.state)]) {
    const tallies = tallyOf(state)
    strengths[state.round] = bySide((side) => {
      const { fighting, fatigued, hp, people } = tallies[side]
      return { fighting, fatigued, hp, people }
    })
  }
  return strengths
}

/** Where there are too many points to keep, only the ends of every so many rounds are. */
function pathsOf({ from, start, steps }: Playback): { paths: FlyerRecord['path'][]; thinned: boolean } {
  const flat = (spots: readonly Spot[]): number[] => spots.flatMap(({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0])
  const tooMany = sumOf(steps, ({ paths }) => sumOf(paths, ({ points }) => points.length)) > MOST_PATH_POINTS
  const every = tooMany ? Math.ceil(sumOf(steps, ({ paths }) => paths.length) / MOST_PATH_POINTS) : 1
  const flown = start.flyers.map((): (readonly Spot[])[] => [])
  for (const { paths } of steps) {
    for (const { flyer, points } of paths) itemAt(flown, flyer).push(points.slice(tooMany ? -1 : 1))
  }
  const paths = flown.map((rounds, id) => {
    const kept = rounds.filter((points, round) => points.length > 0 && (rounds.length - 1 - round) % every === 0)
    return [...(from?.record.flyers[id]?.path ?? [flat([itemAt(start.flyers, id)])]), ...kept.map(flat)]
  })
  return { paths, thinned: tooMany || from?.record.thinned === true }
}

/** Each round keeps an equal share of the lines, if they cannot all be kept. */
function linesByRound(
  playback: Playback,
  kind: 'account' | 'story',
  tell: (event: SkirmishEvent) => string | null,
): string[][] {
  const earlier = playback.from?.record[kind] ?? []
  const rounds = Array.from({ length: latestState(playback).round + 1 }, (_, round) => [...(earlier[round] ?? [])])
  for (const { state, events } of playback.steps) {
    for (const line of events.map(tell)) if (line !== null) itemAt(rounds, state.round).push(line)
  }
  if (sumOf(rounds, ({ length }) => length) <= MOST_LINES) return rounds
  const share = Math.floor(MOST_LINES / rounds.length)
  return rounds.map((lines) =>
    lines.length > share ? [...lines.slice(0, share), `…and ${countOf(lines.length - share, 'more event')}.`] : lines,
  )
}

export function recordOf(setup: Setup, playback: Playback): SkirmishRecord {
  const state = latestState(playback)
  const { paths, thinned } = pathsOf(playback)
  const fates = new Map(aftermathOf(setup, state).map((one) => [one.flyer, one]))
  return {
    rules: state.rules,
    sideNames: state.sideNames,
    fleetIds: bySide((side) => [
      ...new Set(setup.squadrons.flatMap((one) => (one.side === side && one.origin?.fleetId) || [])),
    ]),
    flyers: state.flyers.map((flyer) => {
      const { id, name, side, condition, withdrawing } = flyer
      const { hp, fullHp } = bodyOf(flyer)
      const lost = fates.get(id)?.after === null
      const fleeing = withdrawing && condition === 'flying'
      const peopleAtFirst =
        peopleOn(itemAt(playback.start.flyers, id)) + (playback.from?.record.flyers[id]?.peopleLost ?? 0)
      return {
        name,
        side,
        lost,
        fullHp,
        fate: hp <= 0 ? CONDITION_NAMES.dead : fleeing ? 'withdrawing' : CONDITION_NAMES[condition],
        hp: Math.max(0, hp),
        peopleLost: Math.max(0, peopleAtFirst - peopleOn(flyer)),
        path: itemAt(paths, id),
      }
    }),
    characters: state.flyers.flatMap(({ id, side, fighters }) =>
      fighters
        .filter(({ figures }) => figures.kind === 'character')
        .map(({ figures: { name }, hp, fullHp }) => {
          const dead = fates.get(id)?.deadCharacters.includes(name) ?? false
          return { name, side, hp: dead ? 0 : hp, fullHp, dead }
        }),
    ),
    thinned,
    strengths: strengthsOf(playback),
    account: linesByRound(playback, 'account', ({ kind, text }) => (kind === 'move' ? null : text)),
    story: linesByRound(playback, 'story', (event) => storyOf(event, state)),
  }
}

export function summaryOf(state: Skirmish, { flyers, characters }: SkirmishRecord): string {
  const losses = bySide((side) => {
    const own = flyers.filter((flyer) => flyer.side === side)
    const lost = own.filter((flyer) => flyer.lost).length
    return lost > 0 ? [`${state.sideNames[side]} lost ${lost} of ${countOf(own.length, 'flyer')}.`] : []
  })
  const dead = characters.filter((character) => character.dead).map(({ name }) => name)
  return [
    state.outcome ? `${describeOutcome(state)}.` : `Broken off undecided after ${countOf(state.round, 'round')}.`,
    ...losses.a,
    ...losses.b,
    ...(dead.length > 0 ? [`${formatList(dead)} died.`] : []),
  ].join(' ')
}
