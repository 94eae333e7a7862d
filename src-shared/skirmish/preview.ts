import type { Aim, FlyCheck } from './events'
import type { Point, Spot } from './geometry'
import type { SpecialAction } from './order'

/** What a flyer may do this round. */
export interface Options {
  /** Its limits in a line, such as "Class C: 6 to 12 hexes, 90° a round". */
  readonly summary: string
  /** The altitudes at which it can end the round. */
  readonly lowest: number
  readonly highest: number
  readonly actions: readonly SpecialAction[]
}

/** One attack that an order could lead to, if the target flies straight on. */
export interface AttackProspect {
  readonly seat: number
  readonly attacker: string
  readonly weapon: string
  /** Whom it is aimed at. Null for a weapon that cannot be used. */
  readonly target: { readonly id: number; readonly seat: number; readonly name: string } | null
  /** Blows or missiles. */
  readonly count: number
  /** Null for a weapon that needs no attack roll, or that cannot be used. */
  readonly aim: Aim | null
  /** Of one blow or missile hitting, from 0 to 1. */
  readonly chance: number
  /** Why the attack would not be made. */
  readonly obstacle: string | null
}

/** A try at something that is no attack, such as grappling. */
export interface AttemptProspect {
  readonly label: string
  /** What it needs, or why it would not be made. */
  readonly detail: string
  /** Left out if it would not be made, or has no one roll. */
  readonly chance?: number
}

export interface Preview {
  /** Why the order is illegal. A move that is only half plotted is refused as too short, but still has its path. */
  readonly refusal: string | null
  /** Such as "straight 1, right 60°, straight 3, climb 30 feet". */
  readonly words: string
  readonly path: readonly Point[]
  /** The centre of every cell entered. */
  readonly cells: readonly Spot[]
  readonly heading: number
  readonly diving: boolean
  readonly flyChecks: readonly FlyCheck[]
  /** Feet to the target: now, and at the closest if it flies straight on. */
  readonly range: { readonly now: number; readonly closest: number } | null
  readonly attempts: readonly AttemptProspect[]
  readonly prospects: readonly AttackProspect[]
}
