import type { Amendment } from './amendment'

export const ADVICE_KINDS = ['fleet', 'refit', 'training', 'circumstance'] as const
export type AdviceKind = (typeof ADVICE_KINDS)[number]

/** A change that might help a side. */
export interface Proposal {
  readonly kind: AdviceKind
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
}
