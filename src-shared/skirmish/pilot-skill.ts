import { z } from 'zod'
import { bySideSchema, SIDES, type BySide } from '../side'
import { midSentence } from '../wording'

/** How well the automatic pilot flies a side. */
export const PILOT_SKILLS = ['novice', 'regular', 'ace'] as const
export const pilotSkillSchema = z.enum(PILOT_SKILLS)
export type PilotSkill = (typeof PILOT_SKILLS)[number]

export const REGULAR_PILOTS: BySide<PilotSkill> = { a: 'regular', b: 'regular' }
export const pilotsSchema = bySideSchema(pilotSkillSchema)

/** Such as "ace for the party and regular for the raiders". */
export const describePilots = (skills: BySide<string>, names: BySide<string>): string =>
  skills.a === skills.b
    ? `${skills.a} on both sides`
    : SIDES.map((side) => `${skills[side]} for ${midSentence(names[side])}`).join(' and ')
