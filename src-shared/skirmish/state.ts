// A fight between rounds, as plain data. A field that play changes is stored too: see board/standing.ts.
import { itemAt } from '../lists'
import type { BySide, Side } from '../side'
import type { Figures, Profile, Weapon } from './profile'
import type { Rules } from './rules'

export const CONDITIONS = [
  'flying',
  'aboard',
  'landed',
  'gliding',
  'falling',
  'grounded',
  'dead',
  'escaped',
  'surrendered',
] as const
export type Condition = (typeof CONDITIONS)[number]

export const CONDITION_NAMES: Record<Condition, string> = {
  flying: 'flying',
  aboard: 'on deck',
  landed: 'landed',
  gliding: 'gliding down',
  falling: 'falling',
  grounded: 'grounded',
  dead: 'destroyed',
  escaped: 'escaped',
  surrendered: 'surrendered',
}

export const MORALE_TRIGGERS = ['firstWound', 'quarterLeft', 'halfSideOut', 'halfHull', 'halfCrew'] as const
export type MoraleTrigger = (typeof MORALE_TRIGGERS)[number]

export const DESCENTS = ['none', 'descending', 'plummeting'] as const
export const ENDINGS = ['beaten', 'bothBeaten', 'lull', 'roundLimit'] as const

/** All of a fighter's weapons of one kind. */
export interface Arm {
  readonly weapon: Weapon
  /** Null if it never runs out. */
  charges: number | null
  /** For each piece, the round in which it can next fire. */
  readonly readyIn: number[]
}

export interface Fighter {
  readonly figures: Figures
  /** Its index in its flyer's `fighters`. */
  readonly seat: number
  /** Hit points or hull points. A group's are pooled: see `headsOf`. */
  hp: number
  readonly fullHp: number
  readonly hpEach: number
  /** Damage to a hull that has not yet added up to a hull point. */
  splinters: number
  readonly arms: readonly Arm[]
  /** The last round in which it attacked, and how many rounds running it has. */
  attackedIn: number
  attackRun: number
  /** Fell from its mount or carpet. */
  fallen: boolean
}

/** What Fly checks remember from one round to the next. */
export interface Momentum {
  readonly descent: (typeof DESCENTS)[number]
  /** It made a triple or quadruple move. */
  readonly headlong: boolean
  /** Rounds running in which it has tried a move that tires. */
  readonly strain: number
}

export interface Flyer {
  /** Its index in `flyers`. */
  readonly id: number
  readonly name: string
  readonly side: Side
  /** Its squadron's index in the set-up, and its own within the squadron. */
  readonly squadron: number
  readonly member: number
  readonly profile: Profile
  /** The creature, hull or device's user comes first; then riders, characters and groups. */
  readonly fighters: readonly Fighter[]

  x: number
  y: number
  z: number
  heading: number
  /** Feet flown over the ground last round. */
  speed: number
  /** Steps since it last turned. */
  sinceTurn: number
  /** Facing a hex's corner, it next steps left (−1) or right (1). */
  weave: number
  /** A ship's saved heading changes, times the rounds of its MF. */
  helm: number
  momentum: Momentum

  condition: Condition
  withdrawing: boolean
  /** It cannot take to the air again, or pull out of a fall. */
  crippled: boolean
  fatigued: boolean
  slowed: boolean
  /** It has been attacked. */
  provoked: boolean
  /** Feet fallen so far. */
  fallen: number
  moraleChecked: readonly MoraleTrigger[]
  /** Whom it went for last round. */
  target: number | null
  /** Last round it flew otherwise than the pilot would have. */
  unpredictable: boolean
  /** The ship whose deck it is on. */
  carrier: number | null
  grapple: { readonly with: number; readonly holder: boolean; readonly boardingRounds: number } | null
}

export interface Outcome {
  readonly winner: Side | null
  readonly reason: (typeof ENDINGS)[number]
}

export interface Skirmish {
  readonly rules: Rules
  readonly seed: string
  readonly sideNames: BySide<string>
  readonly ceiling: number
  readonly wind: number
  /** Rounds played. */
  round: number
  lastAttackIn: number | null
  readonly flyers: readonly Flyer[]
  outcome: Outcome | null
}

export const bodyOf = (flyer: Flyer): Fighter => itemAt(flyer.fighters, 0)

/** Alive, and still with its flyer. */
export const isFit = (fighter: Fighter): boolean => fighter.hp > 0 && !fighter.fallen

/** How many of a group are on their feet; for anyone else, 1 or 0. */
export const headsOf = (fighter: Fighter): number =>
  fighter.figures.group ? Math.ceil(fighter.hp / fighter.hpEach) : Math.sign(fighter.hp)

/** Able to act: it takes orders, and can strike back. */
export const takesOrders = ({ condition, crippled }: Flyer): boolean =>
  condition === 'flying' || condition === 'aboard' || condition === 'landed' || (condition === 'falling' && !crippled)

/** Airborne and willing. A side with no such flyer has lost. */
export const isFighting = (flyer: Flyer): boolean =>
  takesOrders(flyer) && flyer.condition !== 'landed' && !flyer.withdrawing

/** Still there to be attacked. */
export const isTargetable = (flyer: Flyer): boolean =>
  flyer.condition !== 'escaped' && flyer.condition !== 'surrendered' && bodyOf(flyer).hp > 0
