// What the map is handed: only what it draws, since a fight of thousands has too much state to send each round.
import type { Size } from '../fleet/skirmish-stats'
import type { BySide, Side } from '../side'
import type { Account } from './account'
import type { SkirmishStep } from './events'
import type { Point } from './geometry'
import type { GoalView } from './goal'
import type { GroundKind } from './ground'
import type { Question, StepDice } from './question'
import type { PilotSkill } from './pilot-skill'
import type { Tally } from './results'
import type { Rules } from './rules'
import type { Condition } from './state'
import type { FightKeys } from './veil'
import type { Zone } from './zone'

export type Silhouette = 'ship' | 'bird' | 'dragon' | 'wyvern' | 'insect' | 'spirit' | 'person' | 'carpet' | 'broom'

/** The part of a flyer that a round changes. */
export interface Pose extends Point {
  readonly heading: number
  readonly hp: number
  readonly condition: Condition
}

export interface Piece extends Pose {
  readonly id: number
  readonly name: string
  readonly side: Side
  readonly squadron: number
  readonly member: number
  readonly silhouette: Silhouette
  /** A ship that is built like a bird. */
  readonly isWarbird?: true
  /** What it is, if it is a ground piece. It is then drawn as that, whatever its silhouette. */
  readonly ground?: GroundKind
  /** Loads of rocks left, for one that faces ground pieces. */
  readonly bombs?: number
  readonly size: Size
  readonly fullHp: number
  /** Its hit points are only a share of its bar, and are not to be written. */
  readonly isRough?: true
  /** In words, to be written beside it. */
  readonly health?: string
  /** Feet a round, at full speed. */
  readonly speed: number
  /** Named characters aboard and alive. */
  readonly riders: number
  readonly withdrawing: boolean
  readonly fatigued: boolean
  readonly takesOrders: boolean
  readonly targetable: boolean
  /** All that is left of a character's own flyer once they are back on a deck. It is not shown. */
  readonly vacated: boolean
  readonly grappling: number | null
  /** The names of the spells and conditions on it, or on anyone aboard. The DM's say whose they are. */
  readonly effects: readonly string[]
  /** As it was before the latest input; for a flyer new to the fight, as it set off. */
  readonly was: Pose
}

export type Look = 'fire' | 'frost' | 'lightning' | 'fumes' | 'magic'

export interface DrawnArea {
  readonly name: string
  readonly zone: Zone
  readonly look: Look
}

export interface StrikeLine {
  readonly from: number
  readonly to: number
  readonly segment: number
  /** A burst is an area that goes off by itself, with no line to it. */
  readonly kind: 'blow' | 'shot' | 'bomb' | 'blast' | 'burst'
  readonly hit: boolean
  /** What a breath or spell filled. */
  readonly zone?: Zone
  readonly look?: Look
}

/** What one input added to the log; or a run of overrides, or of rounds with nothing but flying. */
export interface Chapter extends Account {
  /** The number of its first input. */
  readonly moment: number
  readonly title: string
}

/** A fight after so many inputs. */
export interface Frame {
  readonly moment: number
  readonly rules: Rules
  readonly round: number
  /** It is the drawing of an earlier input, with only hit points or the like changed since. */
  readonly isAmended: boolean
  /** In words, once it is over. */
  readonly outcome: { readonly winner: Side | null; readonly words: string } | null
  readonly pieces: readonly Piece[]
  readonly tallies: BySide<Tally>
  readonly paths: SkirmishStep['paths']
  readonly strikes: readonly StrikeLine[]
  /** Those that last, such as a wall of fire. */
  readonly areas: readonly DrawnArea[]
  readonly goal: GoalView | null
  /** The latest chapters, newest first. */
  readonly log: readonly Chapter[]
}

/** The part of a frame that is drawn. */
export type MapFrame = Pick<Frame, 'rules' | 'pieces' | 'paths' | 'strikes' | 'areas' | 'goal'>

/** A frame, and what else the screen needs to know of its fight. */
export interface Scene {
  /** Names this state to the main process, which keeps the latest few so that they need not be sent with each question. */
  readonly handle: number
  readonly frame: Frame
  /** By which the DM hides each flyer and character. */
  readonly keys: FightKeys
  readonly sideNames: BySide<string>
  readonly pilots: BySide<PilotSkill>
  readonly ceiling: number
  /** The roll that the round on show has stopped at. */
  readonly question?: Question | undefined
  /** Of the latest round, and of the overrides since. */
  readonly dice: readonly StepDice[]
  /** The first side that has a player character. */
  readonly playersSide: Side | null
  /** The fleets that each side's flyers came from. */
  readonly fleetIds: BySide<readonly string[]>
}
