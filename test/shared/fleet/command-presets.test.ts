import { rateFleet } from '@main/air-machine/fleet-rating'
import { houseRulesSchema } from '@shared/battle/house-rules'
import { COMMAND_PRESETS } from '@shared/fleet/command-presets'
import { expect, it } from 'vitest'
import { fleetOf, group, ship } from '../../support/cases'

it('gives plain level 1 troops a rising class', () => {
  const units = [ship({ aboard: [group('crew', 100)] })]
  const ratings = COMMAND_PRESETS.map(
    ({ command }) => rateFleet(fleetOf(units, { crew: command }), houseRulesSchema.parse({})).crew,
  )
  // Leadership + experience + training + equipment.
  expect(ratings).toEqual([
    { bfr: 3 + 2 + 3 + 5, troopClass: 'Untrained' },
    { bfr: 8 + 2 + 24 + 10, troopClass: 'Below Average' },
    { bfr: 15 + 6 + 44 + 10, troopClass: 'Average' },
    { bfr: 25 + 10 + 52 + 20, troopClass: 'Excellent' },
  ])
})
