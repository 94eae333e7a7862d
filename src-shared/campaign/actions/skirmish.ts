import { z } from 'zod'
import { encounterSchema } from '../../board/encounter'
import { inputSchema } from '../../skirmish/input'
import { setupSchema } from '../../skirmish/setup'

export const skirmishActions = [
  /** Changes the set-up, or begins a new one once the last skirmish is finished. The campaign gives the seed. */
  z.strictObject({ type: z.literal('skirmish.setUp'), setup: setupSchema.omit({ seed: true }) }),
  encounterSchema.extend({ type: z.literal('skirmish.meet') }),
  z.strictObject({ type: z.literal('skirmish.begin') }),
  /** Keeps the first `after` inputs and plays these, so it also corrects a round or plays on from an earlier one. */
  z.strictObject({ type: z.literal('skirmish.play'), after: z.int().min(0), inputs: z.array(inputSchema) }),
  z.strictObject({ type: z.literal('skirmish.end') }),
  z.strictObject({ type: z.literal('skirmish.abandon') }),
  z.strictObject({ type: z.literal('skirmish.applyLosses') }),
] as const
