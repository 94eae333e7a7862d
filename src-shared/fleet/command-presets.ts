import type { z } from 'zod'
import { commandSchema, type Command } from './command'

const preset = (name: string, command: z.input<typeof commandSchema>): { name: string; command: Command } => ({
  name,
  command: commandSchema.parse(command),
})

/** Starting points of our own. With plain level 1 troops they give the classes Untrained, Below Average, Average and Excellent. */
export const COMMAND_PRESETS = [
  preset('Levy', { leader: { level: 3 }, trainingWeeks: 2, leaderWeeks: 1 }),
  preset('Regular', {
    leader: { level: 7, cha: 13 },
    trainingWeeks: 12,
    leaderWeeks: 6,
    monthsTogether: 6,
    weapons: 'good',
  }),
  preset('Veteran', {
    leader: { level: 12, int: 13, wis: 13, cha: 13 },
    victories: 4,
    trainingWeeks: 20,
    leaderWeeks: 12,
    monthsTogether: 12,
    weapons: 'good',
  }),
  preset('Elite', {
    leader: { level: 20, int: 16, wis: 13, cha: 16 },
    victories: 8,
    trainingWeeks: 20,
    leaderWeeks: 20,
    monthsTogether: 12,
    weapons: 'excellent',
    secondWeapon: true,
  }),
]
