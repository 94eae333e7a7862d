import type { Save } from '../fleet/skirmish-stats'
import type { BySide } from '../side'
import type { Point } from './geometry'
import type { Override } from './input'
import type { Move } from './order'
import type { MoraleTrigger, Outcome, Skirmish } from './state'

export interface Modifier {
  readonly label: string
  readonly amount: number
}

export interface FlyCheck {
  readonly label: string
  readonly dc: number
  readonly modifiers: readonly Modifier[]
  /** Of passing, from 0 to 1. */
  readonly chance: number
}

/** What a d20 must show to hit, and why. */
export interface Aim {
  readonly thac0: number
  readonly ac: number
  readonly modifiers: readonly Modifier[]
  readonly needed: number
}

/** A fall's damage, with the Dexterity check and the save of a controlled crash if they were rolled. */
export interface Crash {
  readonly feet: number
  readonly dice: number
  readonly rolled: number
  readonly control?: { readonly roll: number; readonly atMost: number; readonly passed: boolean }
  readonly save?: { readonly roll: number; readonly needed: number; readonly passed: boolean }
  readonly damage: number
}

export type AttackStyle = 'pass' | 'strikeBack' | 'fullAttack' | 'shot' | 'ram' | 'grapple'

export type Change =
  | 'glides'
  | 'plummets'
  | 'wingsBurn'
  | 'stalls'
  | 'sinks'
  | 'pullsOut'
  | 'cannotPullOut'
  | 'lands'
  | 'tires'
  | 'fatigued'
  | 'withdraws'
  | 'escapes'
  | 'surrenders'
  | 'adrift'
  | 'unmanned'
  | 'launches'
  | 'landsOnDeck'
  | 'grapples'
  | 'letsGo'
  | 'dragsDown'
  | 'turnsEthereal'
  | 'unseated'
  | 'poison'
  | 'petrify'
  | 'entangle'
  | 'sleep'
  | 'fear'
  | 'slow'

interface Target {
  readonly target: number
  readonly targetSeat: number
}

/** Something that one fighter does or suffers. */
export type Deed =
  | { kind: 'move'; move: Move; altitude: number; diving: boolean }
  | ({ kind: 'flyCheck'; roll: number; passed: boolean } & FlyCheck)
  | ({
      kind: 'attack'
      style: AttackStyle
      weapon: string
      /** More blows or missiles than `rolls` share the rolls out. */
      count: number
      rolls: number[]
      hits: number
      /** The dice of one hit, and the total of all hits after any doubling. */
      dice: string | null
      damage: number
      doubled: boolean
    } & Aim &
      Target)
  | ({ kind: 'blast'; weapon: string; dice: string | null; damage: number } & Target)
  | {
      kind: 'save'
      save: Save
      against: string
      roll: number
      modifiers: readonly Modifier[]
      needed: number
      passed: boolean
    }
  /** `outright` is by poison or petrification, whatever its hit points. */
  | { kind: 'wound'; damage: number; hp: number; headsLost: number; outright: boolean }
  | { kind: 'morale'; trigger: MoraleTrigger; roll: number; morale: number; passed: boolean }
  | { kind: 'attempt'; attempt: 'grapple' | 'breakFree'; target: number; roll: number; passed: boolean }
  | {
      kind: 'boarding'
      target: number
      scores: BySide<{ rating: number; troopRatio: number; roll: number; percentLost: number }>
    }
  | { kind: 'fall'; feet: number; altitude: number }
  | ({ kind: 'crash' } & Crash)
  | { kind: 'change'; change: Change; target?: number }
  | { kind: 'override'; override: Override }

export type Happening = {
  readonly round: number
  /** From 1 to 10; 0 before the flying starts, and 11 after it. */
  readonly segment: number
} & ((Deed & { flyer: number; seat: number }) | ({ kind: 'end' } & Outcome))

/** A happening, and the same in plain words. */
export type SkirmishEvent = Happening & { readonly text: string }

/** A roll that the DM may replace with real dice, by playing the round again with `rolls: { [name]: total }`. */
export interface Roll {
  readonly name: string
  readonly label: string
  readonly count: number
  readonly sides: number
  readonly total: number
}

/** What one input did. */
export interface Step {
  readonly state: Skirmish
  readonly events: readonly SkirmishEvent[]
  readonly rolls: readonly Roll[]
  /** The corners of each path flown, from start to end, at a steady speed. A fall adds a last point. */
  readonly paths: readonly { readonly flyer: number; readonly points: readonly Point[] }[]
}
