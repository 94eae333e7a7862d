import type { Grid } from '@shared/skirmish/grid'
import { tickStep } from 'd3'

const PIXELS = 80

/** A round number of the board's steps, about a thumb's length on the screen. */
export const graticuleFeet = ({ cell }: Grid, scale: number): number =>
  Math.max(1, tickStep(0, PIXELS / scale / cell, 1)) * cell

/** Never negative, unlike `%`. */
export const remainder = (value: number, period: number): number => ((value % period) + period) % period
