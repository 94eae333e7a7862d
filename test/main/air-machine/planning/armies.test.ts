import { strengthOf } from '@main/air-machine/muster'
import { advise } from '@main/air-machine/planning/advisor'
import { balanceCurve } from '@main/air-machine/planning/balancer'
import { chancesOf, matchupsOf } from '@main/air-machine/planning/situation'
import { tacticsGrid } from '@main/air-machine/planning/tactics-grid'
import { situationIn } from '@main/campaign/battle/coming-round'
import { fanChart } from '@shared/charts/plan-charts'
import { sumOf } from '@shared/lists'
import { describe, expect, test } from 'vitest'
import { fieldOf, hostOf } from '../../../support/land-battles'
import { forecastOf } from '../../../support/forecasts'
import { flotilla, SURE_WIN } from '../../../support/situations'

const situationOf = ({ campaign }) => situationIn(campaign, campaign.battle.setup)
const winOf = (war) => chancesOf(matchupsOf(situationOf(war))).a
const rated = (name, groups) => ({ ...hostOf(name, groups), quick: undefined })
const mixed = (foot) =>
  rated('Red', [
    { name: 'Foot', count: foot, level: 0 },
    { name: 'Knights', count: 30, level: 4, ac: 2, traits: ['mounted'] },
    { name: 'Captains', count: 2, level: 6, officer: true },
  ])

describe('the balancer', () => {
  const curveOf = (war, group) =>
    balanceCurve({ situation: situationOf(war), fleetId: 'fleet-1', unitId: war.fleet().units[0].id, group })

  test('counts a group’s people, against a garrison that counts four times', () => {
    // At 400 the ratio is even and the walls give 50: a lead of 51 or more comes in 49 + 48 + … + 1 pairs.
    const war = fieldOf(hostOf('Red', 300), hostOf('Blue', 100), { ground: { defender: 'b', stronghold: {} } })
    const curve = curveOf(war, 0)
    expect(curve).toContainEqual({ from: 400, to: 400, win: 0.1225 })
    expect(curve).toContainEqual({ from: 401, to: 600, win: 0.208 })
  })

  test('agrees with trying every count', () => {
    const foe = rated('Blue', 90)
    const curve = curveOf(fieldOf(mixed(40), foe), 0)
    for (let foot = 0; foot <= 160; foot++)
      expect(curve.find(({ to }) => to >= foot).win, `${foot}`).toBe(winOf(fieldOf(mixed(foot), foe)))
  })

  test('refuses a company, or a group that is not there', () => {
    const war = fieldOf(mixed(40), mixed(40))
    for (const group of [undefined, 3]) expect(() => curveOf(war, group)).toThrow('not in this battle')
  })
})

test('the advisor’s changes to an army keep their promise, lose nobody, and speak of no vessel', () => {
  const war = fieldOf(mixed(55), rated('Blue', { count: 110, level: 2 }), { ground: { terrain: 'woods' } })
  const advice = advise({ situation: situationOf(war), side: 'a' })
  const labels = advice.map(({ label }) => label).join('\n')
  expect(labels).toMatch(/Give bows to Knights, so that 20%/)
  expect(labels).toMatch(/Bring another .*Foot/)
  // Five fewer bring an officer to every 40, and a sixth lifts twice the mean level from 3 to 4.
  expect(labels).toMatch(/Leave 6 × Foot behind/)
  expect(labels).toMatch(/Train the troops/)
  expect(labels).not.toMatch(/vessel|ship|hull|marines|crew|moored|Climb/)
  for (const { label, amendment, win } of advice.filter((one) => 'fleetId' in one.amendment)) {
    war.act('plan.apply', { amendments: [amendment] })
    expect(winOf(war), label).toBe(win)
    if (!label.startsWith('Bring'))
      expect(
        sumOf(war.fleets, (force) => strengthOf(force).people),
        label,
      ).toBe(197)
    war.undo()
  }
})

test('the tactics grid weighs an army’s people', () => {
  // The winner loses 10%, and 20 points more if both choose attack+.
  const { cells } = tacticsGrid(situationOf(fieldOf(hostOf('Red', 1000), hostOf('Blue', 500), { modifiers: SURE_WIN })))
  expect(cells.trap.trap).toMatchObject({ strengthLost: { a: 100, b: 500 }, payoff: { hull: 400 } })
  expect(cells['attack+']['attack+'].strengthLost.a).toBe(300)
})

test('a forecast follows a garrison’s people to the end', async () => {
  const conditions = {
    modifiers: { a: [{ label: 'Sure', amount: 900 }], b: [] },
    ground: { defender: 'b', stronghold: {} },
  }
  const situation = situationOf(fieldOf(flotilla('Wing', 10), hostOf('Blue', 8), conditions))
  const forecast = await forecastOf(situation)
  expect(forecast.b.strength.map(({ median }) => median)).toEqual([8, 4, 2, 1, 0])
  expect(forecast.b.fates.destroyed).toBe(1)
  expect(fanChart(forecast, { a: 'Wing', b: 'Blue' }).title).toBe('Hull or people by round')
})
