import { addFleet } from '@main/campaign/fleets'
import { newCampaign } from '@main/campaign/new-campaign'
import { situationIn } from '@main/campaign/plan-setup'
import { arbitraryUnits } from './arbitrary-units'
import { fleetOf, group, ship } from './cases'

/** Any fleet that can be rated: its last unit always fights. */
export const arbitraryFleet = arbitraryUnits.map((units) => fleetOf([...units, ship({ aboard: [group('crew', 12)] })]))

/** A campaign of these fleets, one or several a side, with the set-up and situation of their battle. */
export function battleOf(a, b, { houseRules, ...conditions } = {}) {
  const sides = [[a].flat(), [b].flat()]
  const empty = newCampaign('test', 'Test')
  const campaign = sides.flat().reduce((grown, fleet) => addFleet(grown, fleet)[0], {
    ...empty,
    houseRules: { ...empty.houseRules, ...houseRules },
  })
  const ids = campaign.fleets.map(({ id }) => id)
  const fleetIds = { a: ids.slice(0, sides[0].length), b: ids.slice(sides[0].length) }
  const setup = { fleetIds, modifiers: { a: [], b: [] }, ...conditions }
  return { campaign, setup, situation: situationIn(campaign, setup) }
}
