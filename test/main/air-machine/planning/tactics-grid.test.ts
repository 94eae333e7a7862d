import { chancesOf, matchupsOf } from '@main/air-machine/planning/situation'
import { drawTactic, tacticsGrid } from '@main/air-machine/planning/tactics-grid'
import { bestMix } from '@main/air-machine/planning/zero-sum'
import { seededDice } from '@main/dice/dice'
import { TACTICS } from '@shared/battle/tactic'
import { sumOf } from '@shared/lists'
import { MEASURES } from '@shared/plan/tactics-grid'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { caseFleet, fleetOf, group, ship } from '../../../support/cases'
import { arbitraryFleet, battleOf } from '../../../support/situations'
import { skyNavy } from '../../../support/sky-navy'

const twin = fleetOf([ship({ count: 10, aboard: [group('crew', 20)] })])

function expectUnbeatable({ cells, equilibria }) {
  for (const measure of MEASURES) {
    const { a, b, value } = equilibria[measure]
    for (const mix of [a, b]) {
      expect(sumOf(Object.values(mix), Number)).toBeCloseTo(1, 12)
      expect(Math.min(...Object.values(mix))).toBeGreaterThanOrEqual(0)
    }
    for (const pure of TACTICS) {
      expect(sumOf(TACTICS, (foe) => b[foe] * cells[pure][foe].payoff[measure]) - value).toBeLessThanOrEqual(1e-9)
      expect(value - sumOf(TACTICS, (foe) => a[foe] * cells[foe][pure].payoff[measure])).toBeLessThanOrEqual(1e-9)
    }
  }
}

describe('the chances of a round', () => {
  it('are those of the dice for one pairing', () => {
    expect(chancesOf(matchupsOf(battleOf(twin, twin).situation))).toEqual({
      a: 0.495,
      b: 0.495,
      standoff: 0.01,
      'no-combat': 0,
    })
  })

  it('go to the side that wins more of several pairings', () => {
    const ahead = 0.495 ** 2 + 2 * 0.495 * 0.01
    const { a, b, standoff } = chancesOf(matchupsOf(battleOf([twin, twin], [twin, twin]).situation))
    expect([a, b, standoff]).toEqual([ahead, ahead, 1 - 2 * ahead].map((chance) => expect.closeTo(chance, 11)))
  })
})

describe('the best mix', () => {
  it('solves games with known answers', () => {
    // prettier-ignore
    const [scissors, lopsided] = [[[0, -1, 1], [1, 0, -1], [-1, 1, 0]], [[3, -1], [-2, 1]]]
    expect(bestMix(scissors)).toEqual([1 / 3, 1 / 3, 1 / 3].map((share) => expect.closeTo(share, 12)))
    expect(bestMix(lopsided)).toEqual([3 / 7, 4 / 7].map((share) => expect.closeTo(share, 12)))
  })

  it('still gives a mix when every payoff is the same', () => {
    expect(sumOf(bestMix([Array(2).fill(5), Array(2).fill(5)]), Number)).toBe(1)
  })
})

describe('the tactics grid', () => {
  const { cells, equilibria } = tacticsGrid(battleOf(twin, twin).situation)

  it('gives attack+ its +10 against envelop', () => {
    // a loses when b's die leads by 11 or more: 89 + 88 + … + 1 = 4,005 pairs. A lead of 10 ties, in 90.
    expect(cells['attack+'].envelop.chances).toMatchObject({ a: 0.5905, b: 0.4005, standoff: 0.009 })
    expect(cells['attack+'].envelop.payoff.wins).toBeCloseTo(0.19, 12)
  })

  it('counts a tactic that costs only hull under the hull measure alone', () => {
    // C2 is 20 more points of 1,000 hull, in all but the 1% of standoffs. Against attack, hold has only C−1.
    expect(cells['attack+']['attack+'].payoff.wins).toBe(0)
    expect(cells['attack+']['attack+'].hullLost.a - cells.trap.trap.hullLost.a).toBeCloseTo(200 * 0.99, 9)
    expect(cells.attack.hold.payoff.wins).toBe(0)
    expect(cells.attack.hold.payoff.hull).toBeLessThan(0)
  })

  it('scores no combat as 0', () => {
    expect(cells.hold.withdraw).toMatchObject({ payoff: { wins: 0, hull: 0 }, chances: { 'no-combat': 1 } })
  })

  it('is a fair game between twins', () => {
    for (const measure of MEASURES) expect(equilibria[measure].value).toBeCloseTo(0, 9)
  })

  it('adds up the losses of every pairing', () => {
    const doubled = tacticsGrid(battleOf([twin, twin], [twin, twin]).situation)
    expect(doubled.cells.trap.attack.hullLost.b).toBeCloseTo(2 * cells.trap.attack.hullLost.b, 9)
    expectUnbeatable(doubled)
  })

  it('has mixes that no pure tactic beats by more than 1e-9', () => {
    expectUnbeatable(tacticsGrid(battleOf(caseFleet('alphatian-squadron'), caseFleet('heldannic-wing')).situation))
    expectUnbeatable(tacticsGrid(battleOf(skyNavy(), caseFleet('thyatian-air-fleet')).situation))
    fc.assert(
      fc.property(arbitraryFleet, arbitraryFleet, fc.integer({ min: -120, max: 120 }), (a, b, amount) => {
        const modifiers = { a: [{ label: 'Luck', amount }], b: [] }
        expectUnbeatable(tacticsGrid(battleOf(a, b, { modifiers }).situation))
      }),
      { numRuns: 15 },
    )
  })
})

describe('drawing a tactic', () => {
  const mix = { 'attack+': 0, attack: 0.25, envelop: 0, trap: 0.75, hold: 0, withdraw: 0 }

  it('never draws one outside the mix, even on the highest and lowest rolls', () => {
    expect(drawTactic(mix, { roll: () => 1 }, [])).toBe('attack')
    expect(drawTactic(mix, { roll: (_, sides) => sides }, [])).toBe('trap')
  })

  it('draws each as often as the mix says', () => {
    const draws = Array.from({ length: 4000 }, (_, round) => drawTactic(mix, seededDice('mix'), [round]))
    expect(draws.filter((tactic) => tactic === 'attack').length / 4000).toBeCloseTo(0.25, 1)
  })
})
