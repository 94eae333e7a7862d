// What one side can see of a fight. The players' screen and the handouts both ask this, and nothing else.
import { itemAt } from '@shared/lists'
import { foeOf, type Side } from '@shared/side'
import { charactersIn, isSheltered, sideOf } from '@shared/skirmish/characters'
import type { SkirmishEvent, SkirmishStep } from '@shared/skirmish/events'
import { distance } from '@shared/skirmish/geometry'
import type { GoalView } from '@shared/skirmish/goal'
import type { Setup } from '@shared/skirmish/setup'
import { bodyOf, isFit, type Fighter, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { hiddenUntil, playersNames, type FightKeys, type Veil } from '@shared/skirmish/veil'
import { escapeRegExp, memoize, omit } from 'es-toolkit'
import { isSeated } from '../account/deeds'
import { sightIn, type Sight } from '../account/sight'
import { UNSEEN, type Seat } from '../account/subject'
import { bearersOf, nameOfFigure, subjectIn, type Figure } from '../goals/figures'
import { goalViewOf } from '../goals/view'
import { sightBetween } from '../magic/limits'
import { isInvisible } from '../magic/traits'
import { eventOf } from '../narration'
import { keysOf } from './keys'
import { seenSideNames } from './side-names'

/** Later than any entry. */
export const NOW = Number.MAX_SAFE_INTEGER

/** One state of the fight, as the side sees it. */
export interface Glimpse {
  /** With the names that the side knows. Unseen characters count as having left it; unseen flyers are still in it. */
  readonly state: Skirmish
  readonly sees: (who: Seat) => boolean
  /** Those in sight, in an order that says nothing of the rest. */
  readonly flyers: readonly Flyer[]
  /** The foe's, if none of its flyers is in sight. */
  readonly unseenSides: readonly Side[]
}

export interface SeenStep extends Glimpse, Pick<SkirmishStep, 'events'> {
  readonly sight: Sight
  /** Whether a flyer was in sight from start to end. */
  readonly follows: (flyer: number) => boolean
}

const watchersIn = ({ flyers }: Skirmish, side: Side): { flyer: Flyer; fighter: Fighter }[] => {
  const all = flyers.flatMap((flyer) =>
    flyer.fighters.flatMap((fighter) => (sideOf(flyer, fighter) === side ? { flyer, fighter } : [])),
  )
  const awake = all.filter(({ fighter }) => isFit(fighter) && !isSheltered(fighter))
  return awake.length > 0 ? awake : all
}

export class Lookout {
  private readonly keys: FightKeys
  /** The ids of the flyers that the DM does not hide. One that is revealed comes last, and so renumbers no other. */
  readonly known: readonly number[]
  private readonly names: ReadonlyMap<number, string>

  constructor(
    readonly side: Side,
    private readonly veil: Veil,
    setup: Setup,
    latest: Skirmish,
  ) {
    this.keys = keysOf(setup, latest)
    this.names = playersNames(this.keys, veil)
    this.known = [...this.names.keys()]
  }

  knowsFigures(flyer: Flyer): boolean {
    return flyer.side === this.side || this.veil.figures.includes(itemAt(this.keys.flyers, flyer.id)[0])
  }

  /** `at` is the id of the entry that is being played: the DM's later revelations do not reach back to it. */
  glimpse(state: Skirmish, at: number): Glimpse {
    const sees = this.sightOf(state, at)
    const flyers = state.flyers.map((flyer): Flyer => {
      const fighters = flyer.fighters.map((fighter) => {
        const { character, seat } = fighter
        if (!character || sees({ flyer: flyer.id, seat })) return fighter
        return { ...fighter, character: { ...character, left: true } }
      })
      return { ...flyer, fighters, name: this.nameOf(flyer) }
    })
    const inSight = this.known.flatMap((id) => (flyers[id] && sees({ flyer: id, seat: 0 }) ? flyers[id] : []))
    const unseenSides = inSight.some(({ side }) => side !== this.side) ? [] : [foeOf(this.side)]
    const sideNames = seenSideNames(state.sideNames, unseenSides)
    return {
      sees,
      state: { ...state, flyers, sideNames, outcome: this.outcomeOf(state, unseenSides) },
      flyers: inSight,
      unseenSides,
    }
  }

  /** Of its events, only those that touch someone in sight. */
  step(step: Pick<SkirmishStep, 'state' | 'events'>, before: Skirmish, at: number): SeenStep {
    const [glimpse, saw] = [this.glimpse(step.state, at), this.sightOf(before, at)]
    // Someone new to a flyer was in sight if they were on the one that they left.
    function sawSeat(who: Seat): boolean {
      if (before.flyers[who.flyer]?.fighters[who.seat]) return saw(who)
      const number = step.state.flyers[who.flyer]?.fighters[who.seat]?.character?.number
      const left = charactersIn(before).find(({ character }) => character.number === number)
      return left !== undefined && saw({ flyer: left.flyer.id, seat: left.fighter.seat })
    }
    const sight = sightIn(step, before, (state, who) => !(state === before ? sawSeat : glimpse.sees)(who))
    const touchesSeen = (event: SkirmishEvent): boolean =>
      !isSeated(event) ||
      sight(event, event) ||
      ('targetSeat' in event && sight({ flyer: event.target, seat: event.targetSeat }, event))
    const originals = new Map(step.events.filter(touchesSeen).map((event) => [worded(glimpse.state, event), event]))
    return {
      ...glimpse,
      events: [...originals.keys()],
      sight: (who, when) => sight(who, originals.get(when) ?? when),
      follows: (flyer) => sawSeat({ flyer, seat: 0 }) && glimpse.sees({ flyer, seat: 0 }),
    }
  }

  /** Its own side's, since the enemy's is the enemy's secret. Its mark has a true id. */
  goalIn(state: Skirmish): GoalView | undefined {
    if (state.goal?.side !== this.side || !this.knowsGoal(state)) return undefined
    const flyers = state.flyers.map((flyer) => ({ ...flyer, name: this.nameOf(flyer) }))
    const [view, subject] = [goalViewOf({ ...state, flyers, outcome: this.outcomeOf(state) }), subjectIn(state)]
    if (!view || !subject || this.sightOf(state, NOW)({ flyer: subject.flyer.id, seat: subject.fighter.seat }))
      return view
    return {
      side: view.side,
      aim: view.aim,
      met: view.met,
      progress: view.met === null ? 'Out of sight' : view.progress,
    }
  }

  private nameOf({ id }: Flyer): string {
    return this.names.get(id) ?? UNSEEN
  }

  /** A verdict is stored in the DM's words. */
  private outcomeOf(state: Skirmish, unseenSides: readonly Side[] = []): Skirmish['outcome'] {
    if (!state.outcome?.goal) return state.outcome
    const { goal, ...outcome } = state.outcome
    if (!this.knowsGoal(state) || unseenSides.includes(goal.side)) return outcome
    const sees = this.sightOf(state, NOW)
    const subject = subjectIn(state)
    const knownAs = ({ mark, flyer, fighter }: Figure): string => {
      if (mark !== subject?.mark && !sees({ flyer: flyer.id, seat: fighter.seat })) return UNSEEN
      return nameOfFigure({ mark, fighter, flyer: { ...flyer, name: this.nameOf(flyer) } })
    }
    const figures = [...(subject ? [subject] : []), ...(state.goal ? bearersOf(state, state.goal) : [])]
    const names = new Map(figures.map((figure) => [nameOfFigure(figure), knownAs(figure)]))
    const anyName = new RegExp(
      [...names.keys()]
        .sort((one, other) => other.length - one.length)
        .map(escapeRegExp)
        .join('|'),
      'g',
    )
    const renamed = (words: string): string => words.replace(anyName, (name) => names.get(name) ?? name)
    return { ...outcome, goal: { ...goal, aim: renamed(goal.aim), why: renamed(goal.why) } }
  }

  /** A goal is kept back while the DM hides what it is about. */
  private knowsGoal({ goal }: Skirmish): boolean {
    if (!goal?.subject) return true
    if ('flyer' in goal.subject) return this.hiddenUntil(goal.subject.flyer) < Infinity
    const { key, flyer } = itemAt(this.keys.characters, goal.subject.character)
    return Math.max(hiddenUntil(this.veil, [key]), this.hiddenUntil(flyer)) < Infinity
  }

  private hiddenUntil(flyer: number): number {
    return hiddenUntil(this.veil, itemAt(this.keys.flyers, flyer))
  }

  private sightOf(state: Skirmish, at: number): (who: Seat) => boolean {
    const watchers = watchersIn(state, this.side).filter(
      ({ flyer, fighter }) => fighter.figures.player || this.hiddenUntil(flyer.id) < at,
    )
    const seesFlyer = memoize((flyer: Flyer): boolean => {
      if (this.hiddenUntil(flyer.id) >= at) return false
      if (flyer.side === this.side) return true
      const body = bodyOf(flyer)
      if (isInvisible(body)) return false
      if (watchers.length === 0) return sightBetween(body, body) === Infinity
      return watchers.some((one) => distance(one.flyer, flyer) <= sightBetween(one.fighter, body))
    })
    return ({ flyer: id, seat }) => {
      const flyer = itemAt(state.flyers, id)
      const fighter = itemAt(flyer.fighters, seat)
      const { character, figures } = fighter
      if (character && hiddenUntil(this.veil, [itemAt(this.keys.characters, character.number).key]) >= at) return false
      if (sideOf(flyer, fighter) !== this.side)
        return seesFlyer(flyer) && !isInvisible(fighter) && !isSheltered(fighter)
      // Players know how their own characters fare, whatever they stand on.
      return seesFlyer(flyer) || (seat > 0 && figures.player)
    }
  }
}

function worded(state: Skirmish, event: SkirmishEvent): SkirmishEvent {
  // An ace's reasons are for the DM: they tell of its side's goal and of foes that the players may not see.
  if (event.kind === 'move') return eventOf(state, omit(event, ['reason']))
  if (isSeated(event)) return eventOf(state, event)
  const { goal, ...ending } = event
  return eventOf(state, { ...ending, ...state.outcome })
}
