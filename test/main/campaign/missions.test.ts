import { previewAftermath } from '@main/campaign/actions/aftermath'
import { forecastMission, sizeOpposition } from '@main/campaign/missions/forecast'
import { chanceToWin } from '@main/campaign/missions/odds'
import { missionBoard } from '@main/campaign/missions/offers'
import { viewOfLog } from '@main/secrecy/log-view'
import { battleScene } from '@main/secrecy/scenes/battle'
import { viewFor } from '@main/secrecy/view-for'
import { seenMissions } from '@main/secrecy/seen-missions'
import { SKIRMISH_TASKS } from '@main/skirmish/tasks'
import { noTotals } from '@main/skirmish/trials'
import { flagshipOf } from '@shared/fleet/flagship'
import { MOST_ESCORTS } from '@shared/mission/kinds'
import { deedSentence, missionTitle, pitchOf } from '@shared/mission/words'
import { vesselIdsOf } from '@shared/skirmish/stored/draft'
import { storiesOf, summaryOf } from '@shared/chronicle/story'
import { skirmishVerdict } from '@shared/chronicle/words/fights'
import { missionsOfBattle } from '@shared/mission/of-battle'
import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../support/campaign'
import { override, ROUND } from '../../support/skirmish-inputs'
import { fiveFleets } from '../../support/five-fleets'

const [SQUADRON, WING, THYATIANS, DRAGONS, KESTREL] = [1, 2, 3, 4, 5].map((number) => `fleet-${number}`)

const sample = () => new TestCampaign(fiveFleets('missions'))
/** The Alphatians, with the party, lead by 34. */
const evening = () => sample().act('battle.attach', { fleetId: KESTREL, hostId: SQUADRON })
/** Of the 10,000 dice pairs, a lead fails to win the triangle of 100 − lead. */
const oddsAt = (lead) => (10_000 - ((100 - lead) * (101 - lead)) / 2) / 10_000

const offers = (war) => missionBoard(war.campaign).offers
const offer = (war, kind) => offers(war).find((one) => one.kind === kind)
const modifiers = (war) => war.campaign.battle.setup.modifiers
const declare = (war, kind, succeeded = true) => war.act('mission.declare', { kind, succeeded })
const named = (war, name) => war.characters.find((one) => one.name === name)
const vesselCounts = (war) => war.force(WING).units.map(({ count }) => count)
const open = (war, kind) => war.act('mission.plan', { kind, plan: { escort: [] } }).act('mission.open', { kind })
const applyAftermath = (war) => war.act('aftermath.apply', { storyId: war.skirmish.fight.storyId })
const breakOff = (war) => war.act('skirmish.begin').act('skirmish.end', { after: 0 })

describe('offers', () => {
  test('with no party in the battle, its ship is offered to its own faction', () => {
    expect(missionBoard(sample().campaign).absent).toEqual({
      fleetId: KESTREL,
      hosts: [{ id: SQUADRON, name: 'Alphatian squadron' }],
    })
    expect(() => sample().act('mission.open', { kind: 'scout' })).toThrow('No player character is aboard')
  })

  test.each([
    ['strike', 34 + 30 + 10, 34 - 10],
    ['scout', 34 + 20 + 10, 34 - 10],
    ['plans', 34 + 50 + 10, 34 - 10],
    ['guard', 34 + 10, 34 - 10 - 30],
  ])('%s has the odds of its modifiers and heroics', (kind, onSuccess, onFailure) => {
    const { odds } = offer(evening(), kind)
    expect(odds.now).toBe(oddsAt(34))
    expect(odds.onSuccess).toBe(oddsAt(onSuccess))
    // Behind by 6, a side wins the triangle of 93.
    expect(odds.onFailure).toBe(onFailure > 0 ? oddsAt(onFailure) : (93 * 94) / 2 / 10_000)
  })

  test('a modifier is not counted twice, and the better information stands', () => {
    const war = evening().setUpBattle({ modifiers: { a: ['has-plan', 'hero-succeeds'], b: [] } })
    expect(offer(war, 'scout')).toMatchObject({ onSuccess: [], odds: { now: oddsAt(94), onSuccess: oddsAt(94) } })
  })

  test('a player character who leads a fleet earns the leader’s heroics', () => {
    const war = sample().setUpBattle({ fleetIds: { a: [WING, THYATIANS], b: [SQUADRON, KESTREL] } })
    expect(missionBoard(war.campaign).side).toBe('b')
    expect(modifiers(declare(war, 'scout', false))).toEqual({ a: [], b: ['leader-fails'] })
  })

  test('a flagship with no deck has no plans to seize', () => {
    const war = sample().setUpBattle({ fleetIds: { a: [SQUADRON, KESTREL], b: [DRAGONS] } })
    expect(offers(war).map(({ kind }) => kind)).toEqual(['cut-out', 'strike', 'scout', 'guard'])
    expect(() => war.act('mission.open', { kind: 'plans' })).toThrow('has no deck')
  })

  test('an escort is kept within the roster, and one that is gone gives way to the usual', () => {
    const war = evening()
    const plan = (fleetId, count) => ({ escort: [{ fleetId, unitId: war.force(WING).units[1].id, count }] })
    war.act('mission.plan', { kind: 'scout', plan: plan(WING, 9) })
    expect(offer(war, 'scout').opposition).toBe('the flagship Sturmkondor and 1 × Sturmkondor')
    // Three quarters of the party's 220 hull, less the flagship's 120, takes one ship of 90.
    war.act('mission.plan', { kind: 'scout', plan: plan('gone', 1) })
    expect(offer(war, 'scout').opposition).toBe('the flagship Sturmkondor and 1 × Waffenadler')
  })

  test('one unit’s number in the escort is set, and the others stay as they were offered', () => {
    const war = evening().act('mission.plan', { kind: 'scout', plan: { pilot: 'ace' } })
    const [waffenadlers, sturmkondors] = war.force(WING).units
    const send = ({ id }, count) => war.act('mission.setEscort', { kind: 'scout', fleetId: WING, unitId: id, count })
    send(sturmkondors, 1)
    expect(offer(war, 'scout').opposition).toBe('the flagship Sturmkondor, 1 × Waffenadler and 1 × Sturmkondor')
    send(waffenadlers, 0)
    expect(offer(war, 'scout')).toMatchObject({
      opposition: 'the flagship Sturmkondor and 1 × Sturmkondor',
      pilot: 'ace',
    })
    expect(() => send(waffenadlers, MOST_ESCORTS)).toThrow(`can be at most ${MOST_ESCORTS} flyers`)
  })

  // Against 220 hull: 100, 210, 45 and 78 more are wanted, and 815 (with a Sturmkondor) to match a ward of 595 too, in ships of 90.
  test('each kind has an escort of its own strength', () =>
    expect(offers(evening()).map(({ roster }) => roster[0].count)).toEqual([2, 3, 1, 1, 8]))

  test('with the party on the Heldannic side, taking the flagship turns the battle', () => {
    const war = sample().setUpBattle({ fleetIds: { a: [WING], b: [THYATIANS] } })
    const { odds } = offer(war.act('battle.attach', { fleetId: KESTREL, hostId: WING }), 'cut-out')
    expect([odds.now < 0.5, odds.onSuccess > 0.5]).toEqual([true, true])
  })

  test('a strike gives its odds with the flagship too, and wrecking it brings just those', () => {
    const war = sample().setUpBattle({ fleetIds: { a: [WING], b: [THYATIANS] } })
    const { odds } = offer(war.act('battle.attach', { fleetId: KESTREL, hostId: WING }), 'strike')
    expect(odds.withFlagship).toBeGreaterThan(odds.onSuccess)
    open(war, 'strike')
      .act('skirmish.begin')
      .play(override(1, { hp: 0 }), ROUND)
    war.act('aftermath.choose', { storyId: war.skirmish.fight.storyId, choices: { missionSucceeded: true } })
    expect(applyAftermath(war).entries('mission')[0].fact.odds.after).toBe(odds.withFlagship)
  })

  test.each([
    [{ now: 0.4, onSuccess: 0.65 }, 'Strike and your side goes from 40% to 65%'],
    [
      { now: 0.4, onSuccess: 0.65, withFlagship: 0.7 },
      'Strike and your side goes from 40% to 65%, or 70% if the flagship falls too',
    ],
    [
      { now: 0.4, onSuccess: 0.4, withFlagship: 0.7 },
      'Strike and your side goes from 40% to 70% if the flagship falls too',
    ],
    [{ now: 1, onSuccess: 1 }, 'Strike'],
  ])('odds of %o are pitched as “%s”', (odds, pitch) => expect(pitchOf('Strike', odds)).toBe(pitch))

  test('a leader with no name is spoken of plainly', () =>
    expect(offer(declare(evening(), 'cut-out'), 'strike').call).toBe('Strike down the new leader of Heldannic wing'))
})

describe('a declared result', () => {
  test('cutting out the flagship takes it and its leader, at the odds offered, in one step', () => {
    const war = evening()
    const [before, { odds }] = [war.file, offer(war, 'cut-out')]
    declare(war, 'cut-out')
    expect(vesselCounts(war)).toEqual([25, 1])
    expect(named(war, 'Wulf von Adlerstein').location).toEqual({ at: 'captive', captorId: KESTREL })
    expect(war.force('fleet-6')).toMatchObject({ name: 'The prize Sturmkondor', factionId: war.force().factionId })
    expect(modifiers(war).a).toEqual(['leader-removed', 'hero-succeeds'])
    expect(chanceToWin(war.campaign, 'a')).toBe(odds.onSuccess)
    expect(summaryOf(storiesOf(war.log).at(-1))).toContain('Pip and Lirael cut out the flagship Sturmkondor.')
    expect(() => declare(war, 'cut-out')).toThrow('has its result for this round already')
    expect(war.undo().file).toEqual(before)
  })

  test('it lasts for its round, and gives back the modifier that it displaced', () => {
    const war = declare(evening().setUpBattle({ modifiers: { a: ['some-reconnaissance'], b: [] } }), 'scout')
    expect(modifiers(war).a).toEqual(['good-reconnaissance', 'hero-succeeds'])
    war.fightRound({ [SQUADRON]: 1, [WING]: 65 })
    expect(modifiers(war).a).toEqual(['some-reconnaissance'])
    expect(offers(war)).toHaveLength(5)
    expect(missionsOfBattle(war.log, war.campaign.battle.engagement.storyId)).toHaveLength(1)
  })

  test('it lapses against another foe, and says so', () => {
    const war = declare(evening(), 'guard', false)
    expect(modifiers(war)).toEqual({ a: ['hero-fails'], b: ['leader-removed'] })
    war.setUpBattle({ fleetIds: { a: [SQUADRON, KESTREL], b: [THYATIANS] } })
    expect(modifiers(war)).toEqual({ a: [], b: [] })
    expect(war.change.notices.join()).toContain('counts no longer')
  })

  test('it is too late once the round is rolled', () => {
    expect(() => declare(evening().rollRound(), 'scout')).toThrow('has been rolled')
  })
})

describe('a mission that is flown', () => {
  test('it opens above the DM’s own set-up, and makes a character of the leader without changing the odds', () => {
    const war = open(evening().act('skirmish.send', { fleetId: DRAGONS, side: 'b', counts: [[1]] }), 'strike')
    expect(war.campaign.skirmishes).toHaveLength(2)
    expect(war.skirmish.draft.goal.subject).toEqual({ characterId: named(war, 'Wulf von Adlerstein').id })
    expect(war.change.notices.join()).toContain('is now a character')
    expect(chanceToWin(war.campaign, 'a')).toBe(oddsAt(34))
    open(war, 'strike')
    expect([war.campaign.skirmishes.length, war.characters.length]).toEqual([2, 6])
  })

  test('a roll calls off one that has not begun, and one that has begun holds up the roll', () => {
    expect(open(evening(), 'scout').rollRound().campaign.skirmishes).toEqual([])
    expect(() => open(evening(), 'scout').act('skirmish.begin').rollRound()).toThrow('is not settled')
  })

  test('a flagship that surrenders comes back as a prize, with the modifiers and experience', () => {
    const war = open(evening(), 'cut-out').act('skirmish.begin')
    war.play({ kind: 'override', flyer: 1, condition: 'surrendered' }, { kind: 'round', orders: {} })
    const before = war.file
    const sheet = previewAftermath(war.campaign, war.skirmish.fight.storyId, war.log)
    expect(sheet.losses[0]).toBe('The party took Sturmkondor, now the fleet “The prize Sturmkondor”.')
    applyAftermath(war)
    expect(war.entries('mission')[0].fact).toEqual(sheet.mission)
    expect(vesselCounts(war)).toEqual([25, 1])
    expect(war.force('fleet-6').units).toMatchObject([{ name: 'Sturmkondor (prize)', count: 1 }])
    expect(modifiers(war).a).toEqual(['leader-removed', 'hero-succeeds'])
    expect(war.entries('skirmish-experience')[0].fact.awards).toHaveLength(5)
    expect(war.undo().file).toEqual(before)
  })

  test('a flagship that goes down is destroyed, its leader is no loss of the party’s, and the victors are not brave losers', () => {
    const war = evening().act('mission.open', { kind: 'cut-out' }).act('skirmish.begin')
    war.play({ kind: 'override', flyer: 3, seat: 0, hp: 0 }, { kind: 'round', orders: {} })
    const { title, mission, dead, losses, sides } = previewAftermath(war.campaign, war.skirmish.fight.storyId, war.log)
    expect([title, missionTitle(mission)]).toEqual(['Take the flagship', 'Take the flagship: success'])
    expect(deedSentence(mission)).toMatch(/ destroyed the flagship Sturmkondor\.$/)
    expect([dead, losses[0]]).toEqual([[], expect.stringMatching(/^Wulf von Adlerstein /)])
    expect(sides[0].unbeaten).toMatchObject({ after: 'victory', counts: false })
  })

  test('a cutting out that the DM rules a success removes the leader, as offered', () => {
    const war = breakOff(open(evening(), 'cut-out'))
    war.act('aftermath.choose', { storyId: war.skirmish.fight.storyId, choices: { missionSucceeded: true } })
    expect(modifiers(applyAftermath(war)).a).toEqual(['leader-removed', 'hero-succeeds'])
  })

  test('the engagement cannot be ended under it', () => {
    const war = open(evening().fightRound({ [SQUADRON]: 1, [WING]: 30 }), 'guard').act('skirmish.begin')
    expect(() => war.act('battle.end')).toThrow('The mission “Guard your flagship” is not settled')
    expect(
      applyAftermath(war.act('skirmish.end', { after: 0 })).act('battle.end').campaign.battle.engagement,
    ).toBeNull()
  })

  test('an unnamed flagship that it harms is still the flagship', () => {
    const war = open(evening(), 'scout').act('skirmish.begin').play({ kind: 'override', flyer: 1, seat: 0, hp: 70 })
    applyAftermath(war.act('skirmish.end', { after: 1 }))
    expect(flagshipOf(war.fleet(WING)).vessel.damage).toBe(50)
  })

  test('broken off it fails, and the battle’s sheet spends no magic of those who flew', () => {
    const war = applyAftermath(breakOff(open(evening(), 'scout')))
    expect(modifiers(war).a).toEqual(['hero-fails'])
    const isKept = (fought) => {
      const [{ storyId }] = fought.fightRound({ [SQUADRON]: 100, [WING]: 1 }).campaign.aftermath.battles
      return previewAftermath(fought.campaign, storyId, []).sides[0].characters[0].magic.isKept
    }
    expect(isKept(war)).toBe(true)
    expect(isKept(declare(evening(), 'scout'))).toBe(false)
  })

  test('it brings no modifier to a battle against someone else', () => {
    const war = breakOff(open(evening(), 'scout'))
    applyAftermath(war.setUpBattle({ fleetIds: { a: [SQUADRON, KESTREL], b: [THYATIANS] } }))
    expect(modifiers(war)).toEqual({ a: [], b: [] })
    expect(war.entries('mission')[0].fact.modifiers).toEqual([])
  })
})

describe('what players see', () => {
  test('only the offers shown, and only on the party’s side', () => {
    const war = evening()
    const seenBy = (id) => seenMissions(war.campaign, war.force(id).factionId)
    expect(seenBy(KESTREL).offers).toEqual([])
    war.act('mission.plan', { kind: 'scout', plan: { shown: true } })
    expect(seenBy(KESTREL).offers.map(({ pitch }) => pitch)).toEqual([
      'Scout the flagship and your side goes from 77.9% to 93.3%',
    ])
    expect(seenBy(WING).offers).toEqual([])
  })

  const show = (war, kind) => war.act('mission.plan', { kind, plan: { shown: true } })
  const shownKinds = (war) => seenMissions(war.campaign, war.force(KESTREL).factionId).offers.map(({ kind }) => kind)

  test('a tick does not pass to the next leader, or to another foe', () => {
    const war = show(show(evening(), 'strike'), 'plans')
    expect(shownKinds(war.act('mission.open', { kind: 'strike' }).undo())).toEqual(['strike', 'plans'])
    declare(war, 'cut-out')
    expect([war.campaign.battle.missions.plans.strike, shownKinds(war)]).toEqual([{}, ['plans']])
    expect(shownKinds(war.setUpBattle({ fleetIds: { a: [SQUADRON, KESTREL], b: [WING, THYATIANS] } }))).toEqual([])
  })

  test.each([
    ['scout', ['has-plan', 'hero-succeeds']],
    // A lead of 34 + 50 + 30 is more than any dice can undo.
    ['cut-out', ['has-plan', 'leader-removed']],
  ])('%s stays on their screen when the DM’s modifiers leave it nothing to gain', (kind, ticked) => {
    const war = show(evening(), kind).setUpBattle({ modifiers: { a: ticked, b: [] } })
    const { now, onSuccess } = offer(war, kind).odds
    expect(onSuccess).toBe(now)
    expect(battleScene(viewFor(war, war.force(KESTREL).factionId)).offers).toMatchObject([{ kind }])
  })

  test('the enemy’s skill reaches the skirmish and its forecast, and not the players', async () => {
    const war = evening().act('mission.plan', { kind: 'scout', plan: { shown: true, pilot: 'novice' } })
    const flown = []
    const run = async (_, { state }) => flown.push(state.pilots) && noTotals()
    await forecastMission(war.campaign, 'scout', { workers: { size: 1, run } })
    war.act('mission.open', { kind: 'scout' }).act('skirmish.begin')
    expect([flown[0], war.skirmish.draft.pilots]).toEqual(Array(2).fill({ a: 'regular', b: 'novice' }))
    expect(JSON.stringify(viewFor(war, war.force(KESTREL).factionId))).not.toContain('novice')
  })

  test('the log keeps back odds that were not shown, and tells the foe nothing', () => {
    const war = declare(evening(), 'plans')
    const told = (id) => viewOfLog(war.log, { factionId: war.force(id).factionId }).log.at(-1)
    expect(told(KESTREL).fact).toMatchObject({ kind: 'plans', succeeded: true })
    expect(told(KESTREL).fact.odds).toBeUndefined()
    expect(told(WING).kind).toBe('muster')
  })
})

test('a verdict speaks of the party in mid-sentence', () => {
  const told = (outcome) => skirmishVerdict({ outcome, rounds: 2, sideNames: { a: 'The party', b: 'Foes' } })
  expect(told({ goal: { side: 'a', met: false, why: 'it got away' } })).toBe(
    'Goal lost by the party after 2 rounds: it got away.',
  )
  expect(told({ winner: 'a' })).toBe('Victory for the party in 2 rounds.')
})

describe('forecasts', () => {
  const workers = { size: 1, run: async (name, input) => SKIRMISH_TASKS[name](input) }

  test.each([
    ['low', 3],
    ['even', 5],
    ['high', 8],
  ])('sizing to %s risk finds the escort, and that is what is flown', async (risk, escorts) => {
    // Of 32 fights, each escort costs three: 23 are won against 3, 17 against 5, and 8 against 8.
    const run = async (_, { state, runs, firstRun }) => {
      const wins = 32 - 3 * (state.flyers.length - 2)
      const goalMet = Math.max(0, Math.min(runs, wins - firstRun))
      return { ...noTotals(), wins: { a: 0, b: 0, undecided: runs }, goalMet }
    }
    const war = evening()
    const { escort } = await sizeOpposition(war.campaign, 'cut-out', risk, { workers: { size: 1, run } })
    war.act('mission.plan', { kind: 'cut-out', plan: { escort } }).act('mission.open', { kind: 'cut-out' })
    const foes = war.skirmish.draft.squadrons.filter(({ side }) => side === 'b').flatMap(vesselIdsOf)
    expect(foes).toHaveLength(escorts + 1)
  })

  test('one that is cancelled gives the fights so far', async () => {
    const stop = new AbortController()
    const job = { workers, signal: stop.signal, onProgress: () => stop.abort() }
    const { runs, runsWanted } = await forecastMission(evening().campaign, 'strike', job)
    expect(runs).toBeGreaterThan(0)
    expect(runs).toBeLessThan(runsWanted)
    expect(await sizeOpposition(evening().campaign, 'strike', 'even', job)).toBeNull()
  })
})
