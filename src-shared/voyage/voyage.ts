import { z } from 'zod'
import { dateSchema } from '../calendar'
import { sumOf } from '../lists'
import { idSchema } from '../validate'
import { planSchema } from './plan'
import { SIGHTINGS, windSchema } from './weather'

export const MOST_DAYS = 1000

export const REACTIONS = ['attacks', 'aggressive', 'cautious', 'neutral', 'friendly'] as const

export const encounterSchema = z.strictObject({
  name: z.string(),
  /** The catalogue's id for it. */
  entry: z.string().optional(),
  count: z.int().min(1).max(100_000),
  reaction: z.enum(REACTIONS),
  yards: z.record(z.enum(SIGHTINGS), z.int()),
  /** The rolls that gave it, in words. */
  working: z.array(z.string()),
  /** Left out until the DM has dealt with it. */
  outcome: z.enum(['passed', 'skirmish', 'battle']).optional(),
})
export type Encounter = z.output<typeof encounterSchema>

const daySchema = z.strictObject({
  date: dateSchema,
  wind: windSchema,
  miles: z.int().min(0),
  /** Why the travellers did not fly. */
  halt: z.enum(['sheltered', 'grounded']).optional(),
  events: z.array(z.string()),
  encounter: encounterSchema.optional(),
})
export type Day = z.output<typeof daySchema>

/** A voyage as the log keeps it. */
export const voyageRecordSchema = z.strictObject({
  travellers: z.string(),
  plan: planSchema,
  departed: dateSchema,
  days: z.array(daySchema).max(MOST_DAYS),
  ending: z.enum(['arrived', 'lost', 'abandoned']).nullable(),
  /** To the wind and to crashes. Fights have entries of their own. */
  hullLost: z.int().min(0),
  peopleLost: z.int().min(0),
})
export type VoyageRecord = z.output<typeof voyageRecordSchema>

/** The voyage being flown, or the one just ended. */
export const voyageSchema = voyageRecordSchema.extend({
  entryId: z.int().min(1),
  fleetId: idSchema,
  /** By unit id: wind damage that does not yet make a whole hull point or Hit Die. */
  strain: z.record(z.string(), z.number().min(0)),
  /** Days in a row without enough food or water. */
  daysWithout: z.int().min(0),
  /** The fleet made of the last encounter for a mass battle. */
  foeId: idSchema.optional(),
})
export type Voyage = z.output<typeof voyageSchema>

export const milesFlown = ({ days }: Pick<VoyageRecord, 'days'>): number => sumOf(days, ({ miles }) => miles)

/** The voyage that this fleet is on now. */
export const voyageOf = ({ voyage }: { voyage: Voyage | null }, fleetId: string): Voyage | undefined =>
  voyage?.fleetId === fleetId && voyage.ending === null ? voyage : undefined

export const routeOf = ({ travellers, plan }: VoyageRecord): string =>
  `${travellers}${plan.destination && ` to ${plan.destination}`}`
