// Mirror matches between pilots. The two sides have the same flyers, so any lead is won by flying.
import { seededDice } from '@main/dice/dice'
import { copyOf } from '@main/skirmish/flyer'
import { playRound } from '@main/skirmish/round/play'
import { RoundInPlay } from '@main/skirmish/round/round'
import { bySide, SIDES } from '@shared/side'
import { randomOrder, squadron, start } from './skirmish'

/** The pilot's weights were chosen on these, and on no others. */
export const TUNING_FLIGHTS = [
  { griffon: 4 },
  { wyvern: 4 },
  { manticore: 3 },
  { gargoyle: 2 },
  { 'small red dragon': 1, hippogriff: 3 },
  { 'sky sloop': 1, 'giant eagle': 2 },
  { 'sky sloop': 2 },
  { Adler: 2 },
  { 'sky dromon': 1 },
  { Eagle: 3 },
  { 'large roc': 2 },
]

/** No weight was tuned on these, which are only for judging the pilot: creatures, mixed flights and ships. */
export const HELD_OUT_FLIGHTS = [
  { peryton: 4 },
  { chimera: 3 },
  { 'small roc': 3 },
  { 'small blue dragon': 1, criosphinx: 2, harpy: 2 },
  { 'sky schooner': 1, pegataur: 3 },
  { 'sky brigantine': 2 },
  { Sturmkondor: 3 },
]

export const nameOfFlight = (flight) =>
  Object.entries(flight)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ')

export const mirrorOf = (rules, flight) =>
  start(
    SIDES.flatMap((side) => Object.entries(flight).map(([name, count]) => squadron(side, name, { count }))),
    { rules },
  )

/** The same fight with more hit points, so that each die counts for less. */
export function toughened(state, times) {
  for (const fighter of state.flyers.flatMap(({ fighters }) => fighters))
    for (const key of ['hp', 'fullHp', 'hpEach']) fighter[key] *= times
  return state
}

/** Each side is flown by a pilot of some skill, or else at 'random'. */
export function fightBetween(from, flownBy, dice) {
  const state = { ...copyOf(from), pilots: bySide((side) => (flownBy[side] === 'random' ? 'regular' : flownBy[side])) }
  const given = (flyer) =>
    flownBy[flyer.side] === 'random' ? randomOrder(state, flyer, dice, { keepsHeight: true }) : undefined
  while (!state.outcome) playRound(new RoundInPlay(state, dice, { logged: false }), given)
  return state
}

/** How many fights are decided, and how many `one` wins. Two different pilots fight each seed twice, swapping sides. */
export function match(state, [one, other], fights) {
  const tally = { fights, decided: 0, won: 0, lapsed: 0 }
  for (let fight = 0; fight < fights; fight++) {
    const [own, foe] = fight % 2 === 0 ? SIDES : SIDES.toReversed()
    const seed = one === other ? fight : Math.floor(fight / 2)
    const { outcome } = fightBetween(state, { [own]: one, [foe]: other }, seededDice(`run ${seed}`))
    if (outcome.winner) tally.decided++
    if (outcome.winner === own) tally.won++
    if (outcome.reason === 'lull' || outcome.reason === 'roundLimit') tally.lapsed++
  }
  return tally
}
