import { z } from 'zod'
import { encounterSetSchema, setIdSchema } from '../../voyage/encounter-set'
import { dayOrdersSchema, planSchema, travellersSchema } from '../../voyage/plan'
import { encounterSchema } from '../../voyage/voyage'
import { SIGHTINGS } from '../../voyage/weather'
import { chronicleActions } from './chronicle'
import { timeActions } from './time'

export const flightActions = [
  z.strictObject({ type: z.literal('voyage.depart'), travellers: travellersSchema, plan: planSchema }),
  z.strictObject({ type: z.literal('voyage.amend'), plan: planSchema }),
  /** The orders are for the first day flown. */
  z.strictObject({
    type: z.literal('voyage.fly'),
    until: z.enum(['nightfall', 'encounter', 'end']),
    orders: dayOrdersSchema.default({}),
  }),
  z.strictObject({ type: z.literal('voyage.abandon') }),
  /** Clears an ended voyage from the screen. */
  z.strictObject({ type: z.literal('voyage.close') }),
] as const

export const encounterActions = [
  encounterSchema.pick({ count: true, reaction: true }).extend({ type: z.literal('encounter.amend') }),
  z.strictObject({ type: z.literal('encounter.skirmish'), from: z.enum(SIGHTINGS) }),
  z.strictObject({ type: z.literal('encounter.battle') }),
  /** Without a set, it goes back to the one shipped. */
  z.strictObject({ type: z.literal('encounter.saveSet'), id: setIdSchema, set: encounterSetSchema.optional() }),
] as const

export const voyageActions = [...chronicleActions, ...timeActions, ...flightActions, ...encounterActions] as const
