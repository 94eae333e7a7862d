// Whether a goal is met, lost or still open.
import { foeOf, type Side } from '@shared/side'
import { isBoarder } from '@shared/skirmish/characters'
import { describeGoal, type GoalState, type Verdict } from '@shared/skirmish/goal'
import { isGroundPiece, type Skirmish } from '@shared/skirmish/state'
import { countOf, midSentence } from '@shared/wording'
import { agentsOf, bearersOf, flightOf, isInPlay, nameOfFigure, standingOf, subjectIn, type Figure } from './figures'

/** How the fight has ended, goals apart. */
interface Ending {
  readonly winner: Side | null
}
type Finding = Pick<Verdict, 'met' | 'why' | 'death'> | undefined

const met = (why: string): Finding => ({ met: true, why })
const lost = (why: string): Finding => ({ met: false, why })

function fateOf(figure: Figure): string {
  const isCharacter = 'character' in figure.mark
  const words = {
    inPlay: 'is still free',
    away: 'got away',
    down: 'is brought down',
    taken: isCharacter ? 'is a captive' : isGroundPiece(figure.flyer) ? 'is silenced' : 'is taken',
    dead: isCharacter || figure.flyer.profile.kind === 'creature' ? 'is dead' : 'is destroyed',
  }
  return `${nameOfFigure(figure)} ${words[standingOf(figure)]}`
}

/** A finding that rests on what has become of one figure. */
function byFate(isMet: boolean, figure: Figure): Finding {
  const { mark, flyer, fighter } = figure
  const { name } = fighter.figures
  // A flyer may itself be a character.
  const namesCharacter = 'character' in mark || (fighter.character !== null && flyer.name === name)
  return { met: isMet, why: fateOf(figure), ...(namesCharacter && standingOf(figure) === 'dead' && { death: name }) }
}

/** On the ground, under a sky that the other side holds. */
export const isRunToEarth = (figure: Figure, { side }: GoalState, ending: Ending | null): boolean =>
  ending?.winner === side &&
  (standingOf(figure) === 'down' || (isInPlay(figure) && ['landed', 'emplaced'].includes(figure.flyer.condition)))

/** Ruling: whoever is still aloft and uncaught when the fight ends has got away. */
function isAway(figure: Figure, { side }: GoalState, ending: Ending | null): boolean {
  if (standingOf(figure) === 'away') return true
  if (!ending || !isInPlay(figure)) return false
  if (isBoarder(figure.fighter)) return ending.winner === side
  if (isGroundPiece(figure.flyer)) return false
  return figure.flyer.condition !== 'landed' || ending.winner !== foeOf(side)
}

function judgeHunt({ round }: Skirmish, goal: GoalState, quarry: Figure, ending: Ending | null): Finding {
  const standing = standingOf(quarry)
  if (standing === 'dead') return byFate(goal.kind === 'destroy', quarry)
  if (standing === 'taken')
    return ending?.winner === foeOf(goal.side) ? lost(`${nameOfFigure(quarry)} is retaken`) : byFate(true, quarry)
  if (isRunToEarth(quarry, goal, ending))
    return met(`${nameOfFigure(quarry)} is ${isGroundPiece(quarry.flyer) ? 'taken' : 'brought down and taken'}`)
  if (standing === 'away') return byFate(false, quarry)
  const holdsOut = `${nameOfFigure(quarry)} ${isGroundPiece(quarry.flyer) ? 'still stands' : 'is still free'}`
  if (round >= (goal.rounds ?? Infinity)) return lost(`${holdsOut} after ${countOf(round, 'round')}`)
  return ending ? lost(holdsOut) : undefined
}

function judgeErrand(state: Skirmish, goal: GoalState, subject: Figure, ending: Ending | null): Finding {
  const name = nameOfFigure(subject)
  const deed = goal.kind === 'scout' ? `scouted ${name}` : `held the deck of ${name}`
  const bearers = bearersOf(state, goal)
  const clear = bearers.find((one) => isAway(one, goal, ending))
  if (clear) return met(`${nameOfFigure(clear)} ${deed} and got away`)

  const canTry = agentsOf(state, goal).some(isInPlay)
  if (canTry && isRunToEarth(subject, goal, ending)) return met(`${name} is brought down and searched`)
  if (!ending && bearers.some(isInPlay)) return undefined
  const standing = standingOf(subject)
  if (standing === 'away' || (standing === 'dead' && goal.kind === 'raid')) return byFate(false, subject)
  if (canTry && goal.kind === 'scout' && ending?.winner === goal.side) return met(`nothing is left to hide ${name}`)
  if (canTry && !ending) return undefined
  return lost(bearers.length > 0 ? `nobody who ${deed} got away` : `nobody ${deed}`)
}

function judgeEscape(state: Skirmish, goal: GoalState, subject: Figure | undefined, ending: Ending | null): Finding {
  const figures = subject ? [subject] : flightOf(state, goal)
  const away = figures.filter((one) => isAway(one, goal, ending)).length
  const left = ending ? 0 : figures.filter(isInPlay).length
  const count = `${away} of ${countOf(figures.length, 'flyer')} got away`
  if (2 * away >= figures.length) return met(subject ? `${nameOfFigure(subject)} got away` : count)
  if (2 * (away + left) >= figures.length) return undefined
  if (!subject) return lost(left > 0 ? 'too few are left to get away' : count)
  return isInPlay(subject) ? lost(`${nameOfFigure(subject)} did not get away`) : byFate(false, subject)
}

/** Ruling: a ward who leaves the fight has been driven off, and is not protected. */
function judgeStand(state: Skirmish, goal: GoalState, ward: Figure | undefined, ending: Ending | null): Finding {
  const name = ward ? nameOfFigure(ward) : midSentence(state.sideNames[goal.side])
  const length = countOf(state.round, 'round')
  const isTime = state.round >= (goal.rounds ?? 0)
  if (!ward) {
    if (ending?.winner === foeOf(goal.side)) return lost(`${name} gave way in round ${state.round}`)
    return isTime || ending ? met(`${name} held out for ${length}`) : undefined
  }
  if (!isInPlay(ward)) return standingOf(ward) === 'away' ? lost(`${name} is driven off`) : byFate(false, ward)
  if (!isTime && !ending) return undefined
  const isAloft = ward.flyer.condition !== 'landed' || ending?.winner === goal.side
  return isAloft
    ? met(`${name} is still ${isGroundPiece(ward.flyer) ? 'standing' : 'flying'} after ${length}`)
    : lost(`${name} is on the ground`)
}

function judge(state: Skirmish, goal: GoalState, subject: Figure | undefined, ending: Ending | null): Finding {
  switch (goal.kind) {
    case 'destroy':
    case 'capture':
      return subject && judgeHunt(state, goal, subject, ending)
    case 'scout':
    case 'raid':
      return subject && judgeErrand(state, goal, subject, ending)
    case 'escape':
      return judgeEscape(state, goal, subject, ending)
    case 'protect':
    case 'last':
      return judgeStand(state, goal, subject, ending)
  }
}

export function aimOf(state: Skirmish, goal: GoalState): string {
  const subject = subjectIn(state)
  return describeGoal(goal, subject && nameOfFigure(subject))
}

/** Undefined while the goal is open, which it never is once the fight has ended. */
export function verdictOn(state: Skirmish, ending: Ending | null): Verdict | undefined {
  const { goal } = state
  const finding = goal && judge(state, goal, subjectIn(state), ending)
  return finding && { side: goal.side, aim: aimOf(state, goal), ...finding }
}
