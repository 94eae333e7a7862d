import { unitSchema } from '@shared/fleet/unit'
import { planSchema, type Travellers } from '@shared/voyage/plan'
import { z } from 'zod'
import { Remembered } from '../storage/remembered.svelte'
import { workspace } from '../storage/workspace.svelte'

const draftSchema = z.object({
  who: z.enum(['fleet', 'party', 'flyer']).default('fleet'),
  fleetId: z.string().optional(),
  party: z.object({ name: z.string(), units: z.array(unitSchema) }).default({ name: 'The party', units: [] }),
  flyer: unitSchema.optional(),
  plan: planSchema.prefault({ distance: 500 }),
})
export type Draft = z.output<typeof draftSchema>

/** The voyage being planned. */
export const draft = new Remembered('voyage-draft', draftSchema, draftSchema.parse({}))

export function changeDraft(changes: Partial<Draft>): void {
  draft.value = { ...draft.value, ...changes }
}

/** Undefined until somebody is chosen. */
export function draftTravellers(): Travellers | undefined {
  const { who, fleetId, party, flyer } = draft.value
  if (who === 'party') return party.units.length > 0 ? party : undefined
  if (who === 'flyer') return flyer && { name: flyer.name, units: [flyer] }
  const { fleets } = workspace.campaign
  const fleet = fleets.find(({ id }) => id === fleetId) ?? fleets[0]
  return fleet && { fleetId: fleet.id }
}
