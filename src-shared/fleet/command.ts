import { z } from 'zod'

export const WEAPON_QUALITIES = ['average', 'good', 'excellent'] as const

const ability = z.int().min(3).max(18).default(10)
const tally = z.int().min(0).max(10_000).default(0)

/** The leader, record, training and arms of a fleet's crew or marines. */
export const commandSchema = z.strictObject({
  leader: z
    .strictObject({
      name: z.string().max(200).optional(),
      level: z.int().min(0).max(100).default(1),
      int: ability,
      wis: ability,
      cha: ability,
    })
    .prefault({}),
  victories: tally,
  routs: tally,
  trainingWeeks: tally,
  leaderWeeks: tally,
  monthsTogether: tally,
  weapons: z.enum(WEAPON_QUALITIES).default('average'),
  secondWeapon: z.boolean().default(false),
})
export type Command = z.output<typeof commandSchema>

export const DEFAULT_COMMAND: Command = commandSchema.parse({})
