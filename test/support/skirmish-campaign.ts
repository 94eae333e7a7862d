import { apply } from '@main/campaign/apply'
import { newCampaign } from '@main/campaign/new-campaign'
import { entryNamed } from '@main/catalogue/search'
import { actionSchema } from '@shared/campaign/action'

/** A campaign to act on as the screens do, and the latest version of each entry in its log. */
export function openTable(fleets = []) {
  const table = {
    campaign: newCampaign('test', 'Test'),
    log: new Map(),
    act(action) {
      const change = apply(table.campaign, actionSchema.parse(action))
      table.campaign = change.campaign
      for (const entry of change.entries) table.log.set(entry.id, entry)
      return change
    },
    play: (...inputs) => table.act({ type: 'skirmish.play', after: table.campaign.skirmish.inputs.length, inputs }),
    begin(setup) {
      table.act({ type: 'skirmish.setUp', setup })
      table.act({ type: 'skirmish.begin' })
      return table
    },
  }
  for (const fleet of fleets) table.act({ type: 'fleet.add', fleet })
  return table
}

export const flight = (side, name, count = 1, rest = {}) => ({
  side,
  unit: { ...entryNamed(name).unit, count, ...rest },
})
export const ROUND = { kind: 'round' }
export const override = (flyer, changes) => ({ kind: 'override', flyer, ...changes })
