import type { Outcome } from '../battle/result'

/** The exact chance of each outcome of a round, from 0 to 1. The round goes to the side that wins more pairings. */
export type Chances = Readonly<Record<Outcome, number>>
