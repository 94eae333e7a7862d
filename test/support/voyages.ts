import { apply } from '@main/campaign/apply'
import { addFleet } from '@main/campaign/fleets'
import { newCampaign } from '@main/campaign/new-campaign'
import { actionSchema } from '@shared/campaign/action'
import { validate } from '@shared/validate'
import { fleetOf } from './cases'

/** A campaign that keeps its log as actions are played on it. Its fleets are fleet-1, fleet-2 and so on. */
export class Table {
  log = new Map()

  constructor(fleets, seed = 'test') {
    this.campaign = fleets.reduce((campaign, fleet) => addFleet(campaign, fleet)[0], newCampaign(seed, 'Test'))
  }

  play(type, fields = {}) {
    const { campaign, entries, removedEntries = [] } = apply(this.campaign, validate(actionSchema, { type, ...fields }))
    this.campaign = campaign
    for (const entry of entries) this.log.set(entry.id, entry)
    for (const id of removedEntries) this.log.delete(id)
    return this
  }

  advance(days) {
    return this.play('time.advance', { days })
  }

  fly(orders = {}, until = 'nightfall') {
    return this.play('voyage.fly', { until, orders })
  }

  get fleet() {
    return this.campaign.fleets[0]
  }

  get voyage() {
    return this.campaign.voyage
  }

  get today() {
    return this.voyage.days.at(-1)
  }

  get entries() {
    return [...this.log.values()]
  }
}

/** These units, just set out on a long voyage with no encounters. */
export const underWay = (units, plan = {}, seed = undefined) =>
  new Table([fleetOf(units)], seed).play('voyage.depart', {
    travellers: { fleetId: 'fleet-1' },
    plan: { distance: 3000, encounterChance: 0, ...plan },
  })

/** Dice that show these totals, by the last part of each roll's key, and otherwise their lowest. */
export const loadedDice = (totals) => ({ roll: (count, _sides, key) => totals[key.at(-1)] ?? count })
