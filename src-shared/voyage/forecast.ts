import type { Breakdown } from '../breakdown'
import type { Conduct, WindDirection, WindForce } from './weather'
import type { Surface } from '../war-map/war-map'

/** Chances run from 0 to 1. */
export interface VoyageForecast {
  readonly isOnMap: boolean
  /** The voyages flown to estimate the chances, or null where they are exact. */
  readonly runs: number | null
  /** The chance of arriving on day 1, day 2 and so on. */
  readonly arrivals: readonly number[]
  /**
   * A twentieth of those that arrive have done so by `early`, and nineteen twentieths by `late`. `expected` is the day
   * that the map gives as due, or else the one by which half have.
   */
  readonly days: { readonly early: number; readonly expected: number; readonly late: number } | null
  /** Of those that arrive. */
  readonly meanDays: number | null
  readonly neverArrives: number
  /** Null where there is none to lose. */
  readonly losesAShip: number | null
  readonly losesACreature: number | null
  /** Shares of the full hull and Hit Dice: today, and on average when the voyage ends. */
  readonly hullNow: number
  readonly meanHullLeft: number
  readonly outOfWater: number
  readonly outOfFood: number
  readonly mouths: number
  /** For each surface on the way, what they would do in each wind that does harm. */
  readonly conduct: readonly {
    readonly surface: Surface
    readonly winds: readonly { readonly force: WindForce; readonly conduct: Conduct }[]
  }[]
  /** The day's base distance, and where it comes from. */
  readonly pace: Breakdown
  readonly miles: Record<WindForce, Record<WindDirection, number>>
}

/** Whether the voyage is more likely to fail than to arrive. */
export const isPerilous = ({ neverArrives }: VoyageForecast): boolean => neverArrives > 1 / 2
