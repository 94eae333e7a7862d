import type { Amendment } from './amendment'

/** A change that might help a side. */
export interface Proposal {
  /** Such as "Arm 2 more ships to reach 50% artillery". */
  readonly label: string
  readonly amendment: Amendment
}

/** A proposal that the resolver has shown to help. */
export interface Advice extends Proposal {
  /** The side's win chance after the change, and how much of that is new; from 0 to 1. */
  readonly win: number
  readonly gain: number
  /** How far the change moves the difference in modified BR. */
  readonly leadGain: number
  /** The terms that make up `leadGain`, such as "Foe: Troop ratio −15". */
  readonly causes: readonly string[]
}
