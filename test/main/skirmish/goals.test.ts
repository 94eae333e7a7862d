import { seededDice } from '@main/dice/dice'
import { allToPilot } from '@main/skirmish/characters/declared'
import { runHere } from '@main/workers/tasks'
import { characterResults } from '@main/skirmish/character-results'
import { forecast } from '@main/skirmish/forecast'
import { goalViewOf } from '@main/skirmish/goals/view'
import { Pilot, pilotOrders } from '@main/skirmish/pilot/pilot'
import { aftermathOf } from '@main/skirmish/results'
import { orderRefusal } from '@main/skirmish/round/check-order'
import { pilotedRounds, startSkirmish } from '@main/skirmish/skirmish'
import { packPosition, unpackPosition } from '@main/skirmish/stored/pack'
import { STAY } from '@shared/skirmish/order'
import { RULES } from '@shared/skirmish/rules'
import { skirmishSchema } from '@shared/skirmish/state'
import { describe, expect, it } from 'vitest'
import { GOAL_FIGHTS, goalFight, HER, hero, IT, marked, timesMet } from '../../support/goals'
import { mage, round, scene } from '../../support/magic'
import { override, play, playOut, setupOf, squadron, start } from '../../support/skirmish'

const djinni = (side, x) => squadron(side, 'djinni', { at: [x, 0] })
const mark = (side, x, options = {}) => marked(side, 'djinni', { at: [x, 0], ...options })
const settings = (goal) => ({ rules: 'table', goal: { side: 'a', ...goal } })
/** A round in which everyone hovers, from a standstill. */
const wait = (state, actions = {}, totals = {}) =>
  play(
    { ...state, flyers: state.flyers.map((flyer) => ({ ...flyer, speed: 0 })) },
    Object.fromEntries(state.flyers.filter((one) => one.condition === 'flying').map(({ id }) => [id, { move: STAY }])),
    totals,
    actions,
  ).state
const begun = (goal, squadrons) => wait(start(squadrons, settings(goal)))
const put = (state, flyer, x) => override(state, { flyer, place: { x, y: 0, z: 1000, heading: 0 } })
const verdictOf = ({ outcome }) => outcome?.goal && [outcome.goal.met, outcome.goal.why]

describe('a hunt', () => {
  const squadrons = [djinni('a', 0), djinni('b', 500), mark('b', 1000)]

  it.each([
    ['destroy', 'dead', true, 'the Mark is dead'],
    ['destroy', 'surrendered', true, 'the Mark is taken'],
    ['destroy', 'escaped', false, 'the Mark got away'],
    ['capture', 'dead', false, 'the Mark is dead'],
    ['capture', 'surrendered', true, 'the Mark is taken'],
  ])('to %s ends when its quarry is %s, though others still fly', (kind, condition, met, why) => {
    const state = override(begun({ kind, subject: IT }, squadrons), { flyer: 2, condition })
    expect(state.outcome).toMatchObject({ winner: null, reason: 'goal', goal: { side: 'a', met, why } })
  })

  it('names the character whose death decided it, and nobody for a creature', () => {
    const crewed = [djinni('a', 0), mark('b', 900, { characters: [{ id: 'her', name: 'Admiral' }] })]
    const slain = override(begun({ kind: 'destroy', subject: HER }, crewed), { flyer: 1, seat: 1, hp: 0 })
    expect(slain.outcome.goal).toMatchObject({ why: 'Admiral is dead', death: 'Admiral' })
    const hunt = begun({ kind: 'destroy', subject: IT }, squadrons)
    const flyers = hunt.flyers.map((flyer) => ({ ...flyer, name: flyer.fighters[0].figures.name }))
    const shot = override({ ...hunt, flyers }, { flyer: 2, condition: 'dead' })
    expect(shot.outcome.goal).not.toHaveProperty('death')
  })

  it('goes on when the DM takes back what settled it', () => {
    const over = override(begun({ kind: 'destroy', subject: IT }, squadrons), { flyer: 2, condition: 'escaped' })
    expect(override(over, { flyer: 2, condition: 'flying' }).outcome).toBeNull()
  })

  it('takes a grounded quarry as a prize only once the sky is clear', () => {
    const setup = setupOf(squadrons, settings({ kind: 'capture', subject: IT }))
    const first = startSkirmish(setup)
    const down = override(wait(first), { flyer: 2, condition: 'grounded' })
    expect([down.outcome, goalViewOf(down).progress]).toEqual([null, 'Brought down; now clear the sky'])
    const over = override(down, { flyer: 1, withdrawing: true })
    expect(verdictOf(over)).toEqual([true, 'the Mark is taken'])
    expect(aftermathOf(setup, first, over)[2].end).toBe('surrendered')
  })

  it('follows a withdrawing quarry until it is 1,500 feet off', () => {
    const chase = override(begun({ kind: 'destroy', subject: IT }, [djinni('a', 0), mark('b', 1400)]), {
      flyer: 1,
      withdrawing: true,
    })
    expect(wait(chase).outcome).toBeNull()
    expect(wait(put(chase, 1, 1500)).outcome).toMatchObject({ winner: 'a', goal: { met: false } })
  })

  it('cannot be shaken off by a slower quarry', () => {
    const state = start([squadron('a', 'pegasus'), marked('b', 'sky-merchantman')], {
      ...settings({ kind: 'scout', subject: IT }),
      separation: 4000,
    })
    expect(play(state, {}).state.flyers[1]).toMatchObject({ withdrawing: true, condition: 'flying' })
  })

  it('makes a captive of a leader who is brought down', () => {
    const characters = [{ name: 'Aide' }, { id: 'her', name: 'Admiral' }]
    const setup = setupOf([djinni('a', 0), mark('b', 900, { characters })], settings({ kind: 'destroy', subject: HER }))
    const first = startSkirmish(setup)
    expect(override(wait(first), { flyer: 1, seat: 1, hp: 0 }).outcome).toBeNull()
    const over = override(wait(first), { flyer: 1, condition: 'grounded' })
    expect(over.outcome.goal).toMatchObject({ aim: 'Kill or capture Admiral', met: true })
    expect(characterResults(setup, first, over).map(({ fate }) => fate)).toEqual(['free', 'captive'])
  })
})

describe('scouting', () => {
  const scouting = (feet) => begun({ kind: 'scout', subject: IT }, [djinni('a', 0), mark('b', feet)])

  it('needs 900 feet, and then to get away', () => {
    expect(goalViewOf(scouting(910))).toMatchObject({ progress: 'Not yet near enough', mark: { flyer: 1, feet: 900 } })
    const leaving = override(scouting(900), { flyer: 0, withdrawing: true })
    expect([leaving.outcome, goalViewOf(leaving).progress]).toEqual([null, 'Scouted; now get away'])
    expect(wait(put(leaving, 0, -600)).outcome).toMatchObject({ winner: 'b', goal: { met: true } })
    expect(verdictOf(override(leaving, { flyer: 0, condition: 'dead' }))).toEqual([
      false,
      'nobody who scouted the Mark got away',
    ])
  })

  it('is lost by leaving too soon', () => {
    expect(verdictOf(override(scouting(910), { flyer: 0, condition: 'escaped' }))).toEqual([
      false,
      'nobody scouted the Mark',
    ])
  })

  it('must be done by the party, if there is one', () => {
    const party = squadron('a', 'djinni', { at: [-2000, 0], characters: [hero('Ada')] })
    expect(begun({ kind: 'scout', subject: IT }, [djinni('a', 0), party, mark('b', 500)]).goal.bearers).toBeUndefined()
  })

  it('keeps its progress when stored', () => {
    const first = start([djinni('a', 0), mark('b', 800)], settings({ kind: 'scout', subject: IT }))
    const state = skirmishSchema.parse(wait(first))
    expect(unpackPosition(first, packPosition(first, state)).goal.bearers).toEqual([{ flyer: 0 }])
  })
})

describe('a raid', () => {
  const aboard = [{ name: 'Guards', role: 'marine', count: 50, level: 1 }]
  const squadrons = [
    squadron('a', 'djinni', { at: [0, 0], characters: [hero('Ada')], stats: { size: 'large' } }),
    marked('b', 'sky-merchantman', { at: [40, 0], aboard }),
  ]
  const boarded = (goal) => wait(start(squadrons, goal), { 0: { kind: 'board', flyer: 1 } })

  it('needs a whole round on the deck, and a way back', () => {
    const onDeck = boarded(settings({ kind: 'raid', subject: IT }))
    expect(goalViewOf(onDeck).progress).toBe('Deck not yet held')
    const back = wait(onDeck, { 0: { kind: 'station', station: 'saddle', flyer: 0 } })
    expect(goalViewOf(back).progress).toBe('Deck held; now get away')
    expect(verdictOf(override(back, { flyer: 0, condition: 'escaped' }))).toEqual([
      true,
      'Ada held the deck of the Mark and got away',
    ])
    expect(verdictOf(override(wait(onDeck), { flyer: 1, condition: 'escaped' }))[0]).toBe(false)
  })

  it('leaves boarders in the fight when their side has nothing in the air, goal or no goal', () => {
    const alone = override(boarded({ rules: 'table' }), { flyer: 0, condition: 'dead' })
    expect(alone.outcome).toBeNull()
    expect(override(alone, { flyer: 1, seat: 2, hp: 0 }).outcome).toEqual({ winner: 'b', reason: 'beaten' })
  })

  it('can be made by marines', () => {
    const ships = [squadron('a', 'alphatian-sky-sloop'), marked('b', 'sky-merchantman', { aboard })]
    const steps = playOut(start(ships, settings({ kind: 'raid', subject: IT })))
    expect(steps.find(({ state }) => state.goal.bearers).state.goal.bearers).toEqual([{ flyer: 0 }])
  })
})

describe('escaping and holding out', () => {
  const three = [mark('a', 0), djinni('a', 100), djinni('a', 200), djinni('b', 1000)]
  const leave = (state, ...flyers) =>
    flyers.reduce((now, flyer) => override(now, { flyer, condition: 'escaped' }), state)

  it('counts half of a side, rounded up', () => {
    const state = begun({ kind: 'escape' }, three)
    expect(goalViewOf(leave(state, 0))).toMatchObject({ progress: '1 of 2 away', met: null })
    expect(verdictOf(leave(state, 0, 1))).toEqual([true, '2 of 3 flyers got away'])
    const oneDead = override(state, { flyer: 0, condition: 'dead' })
    expect(oneDead.outcome).toBeNull()
    expect(verdictOf(override(oneDead, { flyer: 1, condition: 'dead' }))[0]).toBe(false)
  })

  it('protects for just so many rounds, unless the ward falls or is driven off, or the foe is beaten', () => {
    const state = begun({ kind: 'protect', subject: IT, rounds: 2 }, three)
    expect(goalViewOf(state)).toMatchObject({ aim: 'Protect the Mark for 2 rounds', progress: '1 of 2 rounds' })
    expect(verdictOf(wait(state))).toEqual([true, 'the Mark is still flying after 2 rounds'])
    expect(verdictOf(override(state, { flyer: 0, condition: 'grounded' }))).toEqual([false, 'the Mark is brought down'])
    expect(verdictOf(leave(state, 0))).toEqual([false, 'the Mark is driven off'])
    expect(verdictOf(leave(state, 3))[0]).toBe(true)
  })

  it('lasts while anyone of the side fights on', () => {
    const state = begun({ kind: 'last', rounds: 2 }, three)
    expect(verdictOf(wait(leave(state, 0, 1)))).toEqual([true, 'Side A held out for 2 rounds'])
    expect(verdictOf(leave(state, 0, 1, 2))).toEqual([false, 'Side A gave way in round 1'])
  })
})

it.each([
  [{ kind: 'destroy', subject: HER }, 'its subject is not in the set-up'],
  [{ kind: 'protect', subject: IT, rounds: 3 }, 'its subject is on the wrong side'],
  [{ kind: 'raid', subject: IT }, 'only a ship has a deck to hold'],
])('refuses the goal %o', (goal, why) => {
  expect(() => start([djinni('a', 0), mark('b', 900)], settings(goal))).toThrow(why)
})

describe('giving chase', () => {
  const fight = start([squadron('a', 'griffon', { at: [0, 0] }), squadron('b', 'wyvern', { at: [300, 0] })], {
    rules: 'table',
  })
  const won = override({ ...fight, round: 1 }, { flyer: 1, withdrawing: true })

  it('reopens a fight, and the pilot runs the slower foe down', () => {
    expect(won.outcome.winner).toBe('a')
    const steps = playOut(override(won, { flyer: 1, chase: true }))
    expect(steps.flatMap(({ events }) => events).some(({ kind, flyer }) => kind === 'attack' && flyer === 0)).toBe(true)
  })

  it('is refused before a victory, or with nobody to chase', () => {
    expect(() => override(fight, { flyer: 1, chase: true })).toThrow('Only the winner')
    expect(() => override(override(won, { flyer: 1, condition: 'escaped' }), { flyer: 1, chase: true })).toThrow(
      'clean away',
    )
  })
})

describe('the pilot’s orders', () => {
  const ship = (side, x, options = {}) => squadron(side, 'heldannic-adler', { at: [x, 0], ...options })
  const markedShip = (side, x, options = {}) => marked(side, 'sky-merchantman', { at: [x, 0], ...options })
  const orderOf = (state, id, actions) => new Pilot(state, seededDice('test'), actions).planFor(state.flyers[id]).order

  it('keep spare guns for a ward, and not for its guard', () => {
    const squadrons = [markedShip('a', 0), ship('a', 100), ship('b', 900)]
    const state = start(squadrons, settings({ kind: 'protect', subject: IT, rounds: 10 }))
    expect(orderOf(state, 2)).toMatchObject({ target: 0, secondTarget: null })
  })

  it('turn a raider’s guns on the escort once the ship to be boarded is half wrecked', () => {
    const squadrons = [ship('a', 0, { characters: [hero('Ada')] }), markedShip('b', 900), ship('b', 1000)]
    const state = start(squadrons, settings({ kind: 'raid', subject: IT }))
    expect(orderOf(state, 0).target).toBe(1)
    expect(orderOf(override(state, { flyer: 1, hp: 10 }), 0)).toMatchObject({ target: 2, secondTarget: null })
  })

  it.each([
    ['destroy', true],
    ['raid', false],
  ])('in a fight to %s a ship, burn it with a fire ball: %s', (kind, burns) => {
    const state = scene([mage(['fire-ball'])], [markedShip('b', 300)], { goal: { side: 'a', kind, subject: IT } })
    const { flyers } = round(state, allToPilot(state)).state
    expect(flyers[1].fighters[0].hp < flyers[1].fighters[0].fullHp).toBe(burns)
  })

  it('take a hunted party out of the fight only if it is left to the pilot', () => {
    const squadrons = [
      squadron('a', 'sky-merchantman', { at: [0, 0] }),
      markedShip('b', 3000, { characters: [hero('Ada')] }),
    ]
    const state = override(start(squadrons, settings({ kind: 'destroy', subject: IT })), { flyer: 1, hp: 9 })
    expect(orderOf(state, 1).action).not.toBe('withdraw')
    expect(orderOf(state, 1, allToPilot(state)).action).toBe('withdraw')
  })
})

describe.each(Object.keys(GOAL_FIGHTS))('the pilot, playing to %s', (name) => {
  it.each(RULES)('meets the goal by legal orders under %s', (rules) => {
    const state = goalFight(name, rules)
    const isMet = (seed) => {
      let now = { ...state, seed }
      for (const step of pilotedRounds(now, { partyToPilot: true })) {
        const pilot = pilotOrders(
          now,
          now.flyers.map(({ id }) => id),
        )
        expect(Object.entries(pilot).flatMap(([id, order]) => orderRefusal(now, now.flyers[id], order) ?? [])).toEqual(
          [],
        )
        now = step.state
      }
      return now.outcome.goal.met
    }
    expect([...'abcdefghijkl'].some(isMet)).toBe(true)
  })

  it('does better than one that knows of no goal', () => {
    const state = goalFight(name, 'manoeuvres')
    expect(timesMet(state, 16)).toBeGreaterThan(timesMet(state, 16, 'a'))
  })
})

it('forecasts a goal apart from victory', async () => {
  const result = await forecast(start([djinni('a', 0), djinni('b', 9000)], settings({ kind: 'last', rounds: 1 })), 5, {
    workers: runHere,
  })
  expect(result).toMatchObject({ a: 0, goalMet: { side: 'a', aim: 'Last 1 round', fights: 5 } })
})
