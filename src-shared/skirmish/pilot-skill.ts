import { z } from 'zod'
import { bySideSchema, type BySide } from '../side'

/** How well the automatic pilot flies a side. */
export const PILOT_SKILLS = ['novice', 'regular', 'ace'] as const
export const pilotSkillSchema = z.enum(PILOT_SKILLS)
export type PilotSkill = (typeof PILOT_SKILLS)[number]

export const PILOT_SKILL_NAMES: Record<PilotSkill, string> = { novice: 'Novice', regular: 'Regular', ace: 'Ace' }

export const REGULAR_PILOTS: BySide<PilotSkill> = { a: 'regular', b: 'regular' }
export const pilotsSchema = bySideSchema(pilotSkillSchema)
