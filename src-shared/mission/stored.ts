// What a campaign keeps of a mission: its plan, the skirmish that flies it, and its result.
import { z } from 'zod'
import { MODIFIER_IDS, modifierSchema } from '../battle/modifier'
import { sumOf } from '../lists'
import { bySideSchema, sideSchema } from '../side'
import { MOST_ARCHERS } from '../skirmish/ground'
import { pilotSkillSchema } from '../skirmish/pilot-skill'
import { MOST_ROUNDS } from '../skirmish/rules'
import { idSchema } from '../validate'
import { MISSION_KINDS, MOST_ESCORTS } from './kinds'

export const missionKindSchema = z.enum(MISSION_KINDS)

const escortSchema = z.strictObject({ fleetId: idSchema, unitId: idSchema, count: z.int().min(1) })
export type Escort = z.output<typeof escortSchema>

/** Those of a roster that are sent. */
export const escortIn = (roster: readonly Escort[]): Escort[] =>
  roster.flatMap(({ fleetId, unitId, count }) => (count > 0 ? { fleetId, unitId, count } : []))

/** What the DM has changed of one offer. Whatever is left out, or names what is gone, is as usual. */
export const missionPlanSchema = z.strictObject({
  /** The `key` of one of the offer's targets. */
  target: z.string().max(1000).optional(),
  escort: z
    .array(escortSchema)
    .refine((escort) => sumOf(escort, ({ count }) => count) <= MOST_ESCORTS, `can be at most ${MOST_ESCORTS} flyers`)
    .optional(),
  /** That a guard must last, or that a tower or a gate must be taken in. */
  rounds: z.int().min(1).max(MOST_ROUNDS).optional(),
  /** The archers on a tower or a gatehouse. */
  guards: z.int().min(1).max(MOST_ARCHERS).optional(),
  /** The enemy's. */
  pilot: pilotSkillSchema.optional(),
  /** On the players' screen. */
  shown: z.boolean().optional(),
})
export type MissionPlan = z.output<typeof missionPlanSchema>

const share = z.number().min(0).max(1)

/** The exact chance that the party's side wins the coming round. */
const missionOddsSchema = z.strictObject({
  now: share,
  onSuccess: share,
  /** Of a strike that brings down the flagship with the leader, where that makes a difference. */
  withFlagship: share.optional(),
  onFailure: share,
})
export type MissionOdds = z.output<typeof missionOddsSchema>

/** The round that a mission is for: the battle's number, the round's, and who was to fight it. */
const occasionSchema = z.strictObject({
  battle: z.int().min(1),
  round: z.int().min(1),
  fleets: bySideSchema(z.array(z.strictObject({ id: idSchema, factionId: idSchema }))),
})
export type Occasion = z.output<typeof occasionSchema>

/** The vessel that a mission is aimed at, as an onlooker knows it. */
const quarrySchema = z.strictObject({
  unit: z.string(),
  /** Its own name. */
  label: z.string().optional(),
  isShip: z.boolean(),
  isFlagship: z.boolean(),
})

/** A mission that has been taken on. */
export const missionSchema = z.strictObject({
  kind: missionKindSchema,
  /** The party's, in the battle and in the skirmish alike. */
  side: sideSchema,
  occasion: occasionSchema,
  /** Such as "Take the flagship". */
  call: z.string(),
  /** As in the middle of a sentence. */
  target: z.string(),
  quarry: quarrySchema.optional(),
  /** A vessel of a fleet, or a ground piece of the set-up. */
  targetVesselId: idSchema,
  /** Of the target's fleet, if they are aboard it. */
  leaderId: idSchema.optional(),
  partyVesselIds: z.array(idSchema),
  /** As they were offered. */
  odds: missionOddsSchema,
  shown: z.boolean(),
  /** The log entry of its result, once it has one. */
  resultId: z.int().min(1).optional(),
})
export type Mission = z.output<typeof missionSchema>

/** Of a log entry. */
export const missionFactSchema = z.strictObject({
  kind: missionKindSchema,
  side: sideSchema,
  /** Of the mass battle, which it came before. */
  round: z.int().min(1),
  /** Such as "Take the flagship". */
  call: z.string().optional(),
  target: z.string(),
  /** `isLost` if it was wrecked or taken. */
  quarry: quarrySchema.extend({ isLost: z.boolean() }).optional(),
  /** What the DM hides from the players: its target with all aboard, or only the leader there. */
  hidden: z.enum(['target', 'leader']).optional(),
  /** The enemy's, if the party saw them fall or took them. */
  leader: z.strictObject({ name: z.string(), fate: z.enum(['adrift', 'captive', 'dead']) }).optional(),
  /** The player characters who took part. */
  heroes: z.array(z.string()),
  succeeded: z.boolean(),
  /** It was not flown. */
  declared: z.boolean(),
  modifiers: z.array(z.strictObject({ side: sideSchema, label: z.string(), amount: z.int() })),
  /** The name of the fleet that the prize became. */
  prize: z.string().optional(),
  /** Left out if the battle had changed too much for it to count. */
  odds: z.strictObject({ before: share, after: share }).optional(),
  /** The players were shown its odds. */
  shown: z.boolean(),
})
export type MissionFact = z.output<typeof missionFactSchema>

const missionResultSchema = z.strictObject({
  fact: missionFactSchema,
  occasion: occasionSchema,
  /** The modifiers that it ticked, and those that they took the place of, so that both can be put back. */
  added: bySideSchema(z.array(modifierSchema)),
  displaced: bySideSchema(z.array(z.enum(MODIFIER_IDS))),
  /** The characters, of both sides, whose part was played out. */
  flownBy: z.array(idSchema),
})
export type MissionResult = z.output<typeof missionResultSchema>

/** The missions of the coming round. */
export const missionTableSchema = z.strictObject({
  plans: z.partialRecord(missionKindSchema, missionPlanSchema),
  /** Oldest first. */
  results: z.array(missionResultSchema),
})
export type MissionTable = z.output<typeof missionTableSchema>
