// What one side of a skirmish is there to do. The other side is there to stop it.
import { z } from 'zod'
import { sideSchema } from '../side'
import { idSchema } from '../validate'
import { countOf, formatNumber } from '../wording'
import { FEET_PER_YARD, MOST_ROUNDS } from './rules'

export const SCOUTING_YARDS = 300
export const SCOUTING_FEET = SCOUTING_YARDS * FEET_PER_YARD

const vesselSchema = z.strictObject({ vesselId: idSchema })
/** By id, so that a goal follows its subject however the set-up is rearranged. */
const subjectSchema = z.union([vesselSchema, z.strictObject({ characterId: idSchema })])
export type GoalSubject = z.output<typeof subjectSchema>

const rounds = z.int().min(1).max(MOST_ROUNDS)
const side = sideSchema

export const goalSchema = z.discriminatedUnion('kind', [
  /** A flyer destroyed or taken; a character dead or captive. With `rounds`, within so many. */
  z.strictObject({ side, kind: z.literal('destroy'), subject: subjectSchema, rounds: rounds.optional() }),
  /** Taken, and not destroyed. */
  z.strictObject({ side, kind: z.literal('capture'), subject: subjectSchema, rounds: rounds.optional() }),
  /** Come within `SCOUTING_YARDS` of it, and get away. */
  z.strictObject({ side, kind: z.literal('scout'), subject: subjectSchema }),
  /** Hold a ship's deck for a round, and get away. */
  z.strictObject({ side, kind: z.literal('raid'), subject: vesselSchema }),
  /** With no subject, half of the side must get away. */
  z.strictObject({ side, kind: z.literal('escape'), subject: subjectSchema.optional() }),
  /** A friend is still flying after so many rounds. */
  z.strictObject({ side, kind: z.literal('protect'), subject: subjectSchema, rounds }),
  /** The side is still in the fight after so many rounds. */
  z.strictObject({ side, kind: z.literal('last'), rounds }),
])
export type Goal = z.output<typeof goalSchema>
export type GoalKind = Goal['kind']

export const GOAL_KINDS = ['destroy', 'capture', 'scout', 'raid', 'escape', 'protect', 'last'] as const

export const subjectOf = (goal: Goal): GoalSubject | undefined => ('subject' in goal ? goal.subject : undefined)

/** Whether a goal's subject is on the side that has the goal. */
export const isAboutFriend = (kind: GoalKind): boolean => kind === 'escape' || kind === 'protect'

const count = z.int().min(0)

/** A flyer's id, or a character's number. */
const markSchema = z.union([z.strictObject({ flyer: count }), z.strictObject({ character: count })])
export type Mark = z.output<typeof markSchema>

/** A goal in a fight. It is replaced, never changed in place. */
export const goalStateSchema = z.strictObject({
  side,
  kind: z.enum(GOAL_KINDS),
  subject: markSchema.optional(),
  rounds: rounds.optional(),
  /** Those who have scouted, or held the deck. One of them must get away. */
  bearers: z.array(markSchema).readonly().optional(),
})
export type GoalState = Readonly<z.output<typeof goalStateSchema>>

export const verdictSchema = z.strictObject({
  side,
  met: z.boolean(),
  /** "Capture the Sturmkondor". */
  aim: z.string(),
  /** "the Sturmkondor is taken". */
  why: z.string(),
  /** The name of the character whose death decided it, which `why` has then told. */
  death: z.string().optional(),
})
export type Verdict = Readonly<z.output<typeof verdictSchema>>

/** A goal as it is shown. */
export interface GoalView {
  readonly side: Goal['side']
  readonly aim: string
  /** "3 of 10 rounds", or why it is settled. */
  readonly progress: string
  /** Null until it is settled. */
  readonly met: boolean | null
  /** The flyer to mark on the map, and the feet to come within. */
  readonly mark?: { readonly flyer: number; readonly feet?: number }
}

/** Such as "Capture the Sturmkondor". `name` is the subject's, as it is written in the middle of a sentence. */
export function describeGoal(
  goal: { readonly kind: GoalKind; readonly rounds?: number; readonly subject?: object },
  name = '',
): string {
  const isCharacter = goal.subject && ('characterId' in goal.subject || 'character' in goal.subject)
  const length = countOf(goal.rounds ?? 0, 'round')
  const within = goal.rounds === undefined ? '' : ` within ${length}`
  switch (goal.kind) {
    case 'destroy':
      return `${isCharacter ? 'Kill or capture' : 'Take or destroy'} ${name}${within}`
    case 'capture':
      return `Capture ${name}${within}`
    case 'scout':
      return `Come within ${formatNumber(SCOUTING_YARDS)} yards of ${name} and get away`
    case 'raid':
      return `Hold the deck of ${name} for a round and get away`
    case 'escape':
      return goal.subject ? `Get ${name} away` : 'Get half of the side away'
    case 'protect':
      return `Protect ${name} for ${length}`
    case 'last':
      return `Last ${length}`
  }
}

export const describeVerdict = ({ met, why }: Verdict): string => `The goal is ${met ? 'met' : 'lost'}: ${why}.`
