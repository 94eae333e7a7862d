import { strengthOf } from '@main/air-machine/muster'
import { mergeFleets, splitFleet } from '@main/campaign/regroup'
import { parseFleet } from '@shared/fleet/fleet'
import { vesselsOf } from '@shared/fleet/vessels'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { arbitraryUnits } from '../../support/arbitrary-units'
import { caseFleet, fleetOf, ship } from '../../support/cases'

it('sends a named vessel away with its damage', () => {
  const fleet = fleetOf([ship({ count: 5, vessels: [{ name: 'Rache', damage: 30 }] }), ship({ name: 'Barge' })])
  const { staying, leaving } = splitFleet(fleet, [[1, 2]])
  expect(leaving.units).toMatchObject([{ count: 3, vessels: [{ name: 'Rache', damage: 30 }] }])
  expect(staying.units.map(({ count, vessels }) => [count, vessels])).toEqual([
    [2, undefined],
    [1, undefined],
  ])
})

it.each([
  [[[0], [0]], 'needs at least one'],
  [[[25], [2]], 'needs at least one'],
  [[[26], [0]], 'Waffenadler: more cannot leave'],
])('refuses to send away %j', (departures, message) =>
  expect(() => splitFleet(caseFleet('heldannic-wing'), departures)).toThrow(message),
)

it('merges the parts of a split back into the fleet that it was', () => {
  const { staying, leaving } = splitFleet(caseFleet('heldannic-wing'), [[10], [2]])
  expect(mergeFleets(staying, leaving)).toEqual(caseFleet('heldannic-wing'))
})

it("keeps the host's name and commands, fills those it lacks, and takes the worse fatigue", () => {
  const [dragons, legion] = [caseFleet('dragon-flight'), caseFleet('thyatian-air-fleet')]
  expect(mergeFleets(dragons, legion)).toMatchObject({
    name: 'Dragon flight',
    crew: dragons.crew,
    marines: legion.marines,
    fatigue: 'moderate',
  })
})

it('conserves vessels, hull and people', () =>
  fc.assert(
    fc.property(arbitraryUnits, (units) => {
      const fleet = fleetOf([...units, ship({ count: 2 })])
      const half = fleet.units.map((unit) => vesselsOf(unit).map(({ count }) => Math.ceil(count / 2)))
      const { staying, leaving } = splitFleet(fleet, half)
      expect(strengthOf({ units: [...parseFleet(staying).units, ...parseFleet(leaving).units] })).toEqual(
        strengthOf(fleet),
      )
      expect(strengthOf(parseFleet(mergeFleets(staying, leaving)))).toEqual(strengthOf(fleet))
    }),
  ))
