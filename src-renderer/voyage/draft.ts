// The voyage being planned.
import type { Travellers, VoyageDraft, VoyagePlan } from '@shared/voyage/plan'
import { Lens } from '../fleets/lens'
import { workspace } from '../storage/workspace.svelte'

export const draftLens = (): Lens<VoyageDraft> =>
  new Lens(workspace.campaign.voyageDraft, (change, field) =>
    workspace.dispatch(({ voyageDraft }) => ({ type: 'voyage.plan', draft: change(voyageDraft) }), {
      mergeKey: field && `voyage${field}`,
    }),
  )

/** A function of the latest plan, so that two quick changes never overwrite each other. */
export type PlanChange = (latest: VoyagePlan) => VoyagePlan

/** The party or lone flyer being put together. Undefined until somebody is chosen. */
export function newcomers(): Extract<Travellers, { name: string }> | undefined {
  const { who, party, flyer } = workspace.campaign.voyageDraft
  if (who === 'flyer') return flyer && { name: flyer.name, units: [flyer] }
  return party.units.length > 0 ? party : undefined
}
