import { strengthOf } from '@main/air-machine/muster'
import { apply } from '@main/campaign/apply'
import { previewBattle, tryRound } from '@main/campaign/battle-setup'
import { addFleet } from '@main/campaign/fleets'
import { newCampaign, sampleCampaign } from '@main/campaign/new-campaign'
import { describe, expect, test } from 'vitest'
import { fleetOf, group, ship } from '../../support/cases'

const setupOf = (a, b, rest) => ({
  fleetIds: { a: a.map((number) => `fleet-${number}`), b: b.map((number) => `fleet-${number}`) },
  modifiers: { a: [], b: [] },
  ...rest,
})
const DUEL = setupOf([1], [2])
const fight = (campaign, setup, ...rolls) =>
  apply(campaign, {
    type: 'battle.commitRound',
    setup,
    decisions: rolls.map(([a, b, mercy]) => ({ rolls: { a, b }, mercy })),
  })
const end = (campaign) => apply(campaign, { type: 'battle.end' })
const records = ({ fleets }) =>
  fleets.slice(0, 2).map(({ crew, marines }) => [crew.victories, crew.routs, marines.victories, marines.routs])
const sample = sampleCampaign('sample')

describe('an engagement', () => {
  test('is one log entry, holding the fleets as they were in each round', () => {
    const first = fight(sample, DUEL, [52, 48])
    const second = fight(first.campaign, DUEL, [50, 50])
    expect(second.entries.map(({ id }) => id)).toEqual(first.entries.map(({ id }) => id))
    const { rounds } = second.entries[0].detail
    expect(rounds.map(({ fleets }) => strengthOf(fleets.b[0]).hull)).toEqual([2490, 2490 - 747])
  })

  test('goes on the records once, when it ends', () => {
    const first = fight(sample, DUEL, [52, 48]).campaign
    expect(records(first)).toEqual(records(sample))
    expect(records(fight(first, DUEL, [100, 1]).campaign)).toEqual([
      [4, 0, 3, 0],
      [2, 2, 4, 1],
    ])
  })

  test('is won by the last decisive round, and a loser that stayed is not routed', () => {
    const [won, lost] = [
      [34, 67],
      [29, 71],
    ]
    const { campaign } = end(fight(fight(sample, DUEL, won).campaign, DUEL, lost).campaign)
    expect(campaign.engagement).toMatchObject({ ended: true, winner: 'b' })
    expect(records(campaign)).toEqual([
      [3, 0, 2, 0],
      [3, 1, 5, 0],
    ])
    expect(() => end(campaign)).toThrow('No engagement')
  })

  test('ends without a winner when there is no combat', () => {
    const { campaign } = fight(sample, { ...DUEL, tactics: { a: 'hold', b: 'withdraw' } })
    expect(campaign.engagement).toMatchObject({ ended: true, winner: null })
    expect(campaign.fleets).toEqual(sample.fleets)
  })

  test('rolls the same dice until the round is committed, and a typed die leaves the other alone', () => {
    const rolls = (campaign, decisions = []) => {
      const [{ result }] = tryRound(campaign, DUEL, decisions).round.clashes
      return [result.a.roll, result.b.roll]
    }
    const renamed = apply(sample, { type: 'campaign.rename', name: 'Another' }).campaign
    expect(rolls(renamed)).toEqual(rolls(sample))
    expect(rolls(sample, [{ rolls: { a: 7 } }])).toEqual([7, rolls(sample)[1]])
    const next = fight(sample, DUEL, [33, 67]).campaign
    expect(rolls(next)).not.toEqual(rolls(sample))
    expect(rolls(end(next).campaign)).not.toEqual(rolls(sample))
  })

  test('leaves suggestions: a victory for ever, mercy for a year', () => {
    const { campaign } = fight(sample, DUEL, [83, 17, true])
    const suggested = (days) => {
      const { a, b } = previewBattle({ ...campaign, date: campaign.date + days }, DUEL).suggestions
      return [a, b].map((side) => side.map(({ id }) => id))
    }
    expect(suggested(336)).toEqual([['beaten-foe'], ['shown-mercy']])
    expect(suggested(337)).toEqual([['beaten-foe'], []])
  })
})

const squadron = (name, count, crew, level = 1) =>
  fleetOf([ship({ count, aboard: [group('crew', crew)] })], { name, crew: { leader: { level } } })
const campaignOf = (...fleets) =>
  fleets.reduce((campaign, fleet) => addFleet(campaign, fleet)[0], newCampaign('c', 'Test'))

test('only a fleet with nobody who fights can be logged as captured', () => {
  const campaign = campaignOf(squadron('Raider', 1, 10), squadron('Convoy', 3, 0))
  const capture = (captiveId, captorId) => apply(campaign, { type: 'battle.capture', captiveId, captorId })
  expect(capture('fleet-2', 'fleet-1').entries[0].title).toBe('Convoy captured')
  expect(() => capture('fleet-1', 'fleet-2')).toThrow('must be beaten first')
})

describe('several fleets a side', () => {
  const pairs = ({ pairings }) => pairings.map(({ a, b }) => `${a.name} v ${b.name}`)
  const armada = campaignOf(squadron('Host', 4, 10, 10), squadron('Strong', 2, 10, 20), squadron('Weak', 2, 10, 5))
  const SETUP = setupOf([1], [2, 3])

  test('the side with fewer splits, and each part keeps its parent’s BR', () => {
    const preview = previewBattle(armada, SETUP)
    expect(pairs(preview)).toEqual(['Host (part 1) v Strong', 'Host (part 2) v Weak'])
    // Leader 10, troops 2, weapons 5.
    expect(preview.pairings.map(({ a }) => [a.rating.br, a.rating.hull, a.rating.fighters])).toEqual([
      [17, 200, 20],
      [17, 200, 20],
    ])
  })

  test('fleets choose in descending order of BR', () => {
    const four = campaignOf(
      ...[
        ['A1', 3],
        ['A2', 9],
        ['B1', 20],
        ['B2', 5],
      ].map(([name, level]) => squadron(name, 1, 10, level)),
    )
    expect(pairs(previewBattle(four, setupOf([1, 2], [3, 4])))).toEqual(['A2 v B1', 'A1 v B2'])
    // A2 wants B1 too, but B1 chooses first.
    const opponents = { 'fleet-3/0': 'fleet-1/0', 'fleet-2/0': 'fleet-3/0' }
    expect(pairs(previewBattle(four, setupOf([1, 2], [3, 4], { opponents })))).toEqual(['A1 v B1', 'A2 v B2'])
  })

  test.each([
    [10, []],
    [9, ['Weak']],
  ])('with %i fighters a ship, two ships leave %j sitting out', (crew, sittingOut) => {
    const campaign = campaignOf(squadron('Host', 2, crew), squadron('Strong', 2, 10, 20), squadron('Weak', 2, 10, 5))
    expect(previewBattle(campaign, SETUP).sittingOut).toEqual(sittingOut)
  })

  test('parts that stay rejoin with all their losses, in one log entry', () => {
    // 17 + 50 loses to 27 + 60 by 20 (15% of 200); 17 + 50 loses to 12 + 60 by 5 (5% of 200).
    const { campaign, entries } = fight(armada, SETUP, [50, 60], [50, 60])
    expect(campaign.fleets.map((fleet) => strengthOf(fleet).hull)).toEqual([400 - 30 - 10, 190, 200])
    expect(campaign.fleets[0]).toMatchObject({ name: 'Host', fatigue: 'moderate' })
    expect(entries.map(({ title }) => title)).toEqual(['Host against Strong and Weak'])
  })

  test('a part that retreats becomes a fleet of its own, and the rest fight on', () => {
    // Part 1 loses by 60 and retreats with 130 hull; part 2 wins by 5.
    const { campaign } = fight(armada, SETUP, [10, 60], [50, 50])
    const hulls = Object.fromEntries(campaign.fleets.map((fleet) => [fleet.name, strengthOf(fleet).hull]))
    expect(hulls).toEqual({ Host: 200, 'Host (part 1)': 130, Strong: 180, Weak: 190 })
    expect(campaign.engagement).toMatchObject({ ended: false, winner: null })
    expect(previewBattle(campaign, SETUP).suggestions.a.map(({ id }) => id)).toEqual(['ally-routed'])
  })
})
