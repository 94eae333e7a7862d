import { z } from 'zod'

/** The four flight systems. */
export const RULES = ['classes', 'table', 'manoeuvres', 'fly-skill'] as const
export const rulesSchema = z.enum(RULES)
export type Rules = (typeof RULES)[number]

export const RULES_NAMES: Record<Rules, { name: string; summary: string }> = {
  classes: { name: 'Classes', summary: 'AD&D on 30-foot hexes: classes A to E, turning anywhere along the move' },
  table: { name: 'Table', summary: 'AD&D for miniatures: fly straight for so many inches, then reface' },
  manoeuvres: { name: 'Manoeuvres', summary: 'OD&D on 10-foot hexes: so many turns, so many hexes apart' },
  'fly-skill': { name: 'Fly skill', summary: 'Pathfinder on 5-foot squares: hard flying calls for Fly checks' },
}

export const SEGMENTS = 10
export const FEET_PER_YARD = 3
export const MOST_ROUNDS = 100
export const MOST_FLYERS = 2000
/** For one flyer: feet a round, and guns or other weapons. */
export const MOST_SPEED = 1200
export const MOST_WEAPONS = 200
export const MOST_RUNS = 1_000_000
