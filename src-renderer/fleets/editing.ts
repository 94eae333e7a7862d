import type { ActionDraft } from '@shared/campaign/action'
import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignFleet, CampaignUnit } from '@shared/campaign/campaign-fleet'
import { unitSchema, type Unit } from '@shared/fleet/unit'
import { InputError } from '@shared/input-error'
import { validate } from '@shared/validate'
import { workspace } from '../storage/workspace.svelte'
import { Lens } from './lens'

type Build = (campaign: Campaign) => ActionDraft

interface Edit {
  readonly mergeKey: string
  build: Build
  stored?: Promise<unknown>
}

let waiting: Edit | undefined

/** Keystrokes that arrive while an earlier one is being stored become one action, so a large fleet never falls behind. */
function dispatchEdit(build: Build, mergeKey: string | undefined): Promise<unknown> {
  if (waiting?.stored && waiting.mergeKey === mergeKey) {
    waiting.build = build
    return waiting.stored
  }
  waiting = undefined
  if (mergeKey === undefined) return workspace.dispatch(build)

  const edit: Edit = { mergeKey, build }
  waiting = edit
  const takeTurn: Build = (campaign) => {
    if (waiting === edit) waiting = undefined
    return edit.build(campaign)
  }
  return (edit.stored = workspace.dispatch(takeTurn, { mergeKey }))
}

function latest<Item extends { id: string }>(items: readonly Item[], { id }: { id: string }): Item {
  const item = items.find((candidate) => candidate.id === id)
  if (!item) throw new InputError('It has been removed')
  return item
}

const keyFor = (owner: string, field: string | undefined): string | undefined => field && owner + field

/** For a fleet's own details; its units have `unitLens`. */
export const fleetLens = (fleet: CampaignFleet): Lens<CampaignFleet> =>
  new Lens(fleet, (change, field) =>
    dispatchEdit(
      ({ fleets }) => {
        const { id, units, ...details } = change(latest(fleets, fleet))
        return { type: 'fleet.edit', fleetId: id, details }
      },
      keyFor(fleet.id, field),
    ),
  )

export const unitLens = (fleet: CampaignFleet, unit: CampaignUnit): Lens<Unit> =>
  new Lens<Unit>(unit, (change, field) =>
    dispatchEdit(
      ({ fleets }) => {
        const changed = change(latest(latest(fleets, fleet).units, unit))
        return { type: 'fleet.editUnit', fleetId: fleet.id, unit: validate(unitSchema, changed) }
      },
      keyFor(`${fleet.id}/${unit.id}`, field),
    ),
  )
