import { toHtml } from '@main/report/html'
import { toMarkdown } from '@main/report/markdown'
import { accountOf } from '@main/skirmish/account/account'
import { plainTextOf } from '@main/skirmish/account/plain-text'
import { commonNoun } from '@main/skirmish/account/subject'
import { describeOutcome, eventOf } from '@main/skirmish/narration'
import { readyScenarios } from '@main/skirmish/setup/scenarios'
import { pilotedRounds } from '@main/skirmish/skirmish'
import { sightIn } from '@main/skirmish/account/sight'
import { storyOf } from '@main/skirmish/stored/story'
import { describe, expect, test } from 'vitest'
import { override, squadron, start } from '../../support/skirmish'

const hero = (name) => ({ name, level: 12, hp: 30, player: true })
const STATE = start([
  squadron('a', 'sky sloop', {
    vessels: [{ name: 'Waffenadler', characters: [hero('Zandra'), hero('Bran')] }],
    aboard: [
      { name: 'Knights', role: 'marine', count: 10 },
      { name: 'Sailors', role: 'crew', count: 10 },
    ],
  }),
  squadron('b', 'huge red dragon', { vessels: [{ name: 'Ember' }] }),
  squadron('b', 'wyvern', { count: 12 }),
])
const aboard = (name) => ({ flyer: 0, seat: STATE.flyers[0].fighters.find((one) => one.figures.name === name).seat })
const [ZANDRA, BRAN, KNIGHTS, SAILORS] = ['Zandra', 'Bran', 'Knights', 'Sailors'].map(aboard)
const [SHIP, EMBER, WYVERN] = [0, 1, 2].map((flyer) => ({ flyer, seat: 0 }))

const at = ({ flyer, seat }) => ({ target: flyer, targetSeat: seat })
const BREATH = { ...EMBER, weapon: 'Fire breath' }
const breath = { kind: 'blast', ...BREATH, ...at(SHIP), dice: null, damage: 44 }
const save = (who, passed) => ({
  kind: 'save',
  ...who,
  save: 'breath',
  against: 'Fire breath',
  by: BREATH,
  modifiers: [],
  needed: 12,
  roll: passed ? 17 : 3,
  passed,
})
const wound = (who, damage, hp, by, headsLost = 0) => ({
  kind: 'wound',
  ...who,
  damage,
  hp,
  by,
  headsLost,
  outright: false,
})
const attack = (who, victim, weapon, hits, style = 'pass') => ({
  kind: 'attack',
  ...who,
  ...at(victim),
  style,
  weapon,
  hits,
  count: 1,
  rolls: [hits ? 18 : 2],
  doubled: false,
  thac0: 13,
  ac: 3,
  modifiers: [],
  needed: 10,
  dice: '1d8',
  damage: 7 * hits,
})
const change = (who, kind) => ({ kind: 'change', ...who, change: kind })
const stepOf = (happenings, state = STATE) => ({
  state,
  events: happenings.map((happening) => eventOf(state, { segment: 4, ...happening })),
})
const texts = (lines) => lines.map(({ text }) => text)

/** A breath and a shot in one segment, whose wounds land together. */
const BURNING = [
  breath,
  save(KNIGHTS, false),
  save(SAILORS, true),
  save(ZANDRA, false),
  save(BRAN, true),
  attack(BRAN, EMBER, 'Long bow', 1, 'shot'),
  wound(SHIP, 8, 82, BREATH),
  wound(KNIGHTS, 9, 36, BREATH, 2),
  wound(SAILORS, 5, 40, BREATH, 1),
  wound(ZANDRA, 44, 0, BREATH, 1),
  wound(BRAN, 22, 8, BREATH),
  wound(EMBER, 7, 83, { ...BRAN, weapon: 'Long bow' }),
]

describe('a round’s account', () => {
  test('has one line for a breath and one for a shot, with the rest folded under them', () => {
    const { headlines, deeds } = accountOf(stepOf(BURNING))
    expect(texts(headlines)).toEqual(['Zandra is slain by Ember’s fire breath.'])
    expect(texts(deeds)).toEqual([
      'Ember breathes fire on the Waffenadler for 44: Zandra fails to save, takes 44 and is slain; Bran saves and takes 22 (8 left); the ship loses 8 hull (82 left); 3 of those aboard are slain.',
      'Bran shoots at Ember (long bow) and hits: it takes 7 (83 left).',
    ])
    expect(deeds.map(({ details }) => details.length)).toEqual([10, 2])
  })

  test('tells a round that stops at a question as far as it has gone', () => {
    const { headlines, deeds } = accountOf(stepOf(BURNING.slice(0, 2)))
    expect([headlines, texts(deeds)]).toEqual([[], ['Ember breathes fire on the Waffenadler.']])
  })

  test('joins claws and bite at one victim', () => {
    const blows = [attack(EMBER, BRAN, 'claws', 1), attack(EMBER, BRAN, 'bite', 1)]
    const wounds = [wound(BRAN, 7, 23, { ...EMBER, weapon: 'claws' }), wound(BRAN, 7, 16, { ...EMBER, weapon: 'bite' })]
    expect(texts(accountOf(stepOf([...blows, ...wounds])).deeds)).toEqual([
      'Ember makes a pass at Bran (claws, bite) and hits twice for 14 (16 left).',
    ])
  })

  test('has one verb for all whom a spell treats alike', () => {
    const hasted = [ZANDRA, BRAN].map((who) => ({ kind: 'effectBegins', ...who, name: 'Hasted', rounds: 30 }))
    const runsOut = { kind: 'effectEnds', ...EMBER, name: 'Slowed', ending: 'runsOut' }
    const { deeds } = accountOf(stepOf([{ kind: 'cast', ...ZANDRA, spell: 'Haste' }, ...hasted, runsOut]))
    expect(deeds).toHaveLength(2)
    expect(deeds[0].text).toBe('Zandra casts haste: Zandra and Bran are hasted for 30 rounds.')
  })

  test('gives the harm of a lasting area to whoever entered it', () => {
    const wall = { ...ZANDRA, weapon: 'Wall of fire' }
    const events = [
      { kind: 'cast', ...ZANDRA, spell: 'Wall of fire' },
      { kind: 'entersArea', ...EMBER, name: 'Wall of fire' },
      attack(BRAN, EMBER, 'sword', 0),
      wound(EMBER, 3, 87, wall),
    ]
    expect(texts(accountOf(stepOf(events)).deeds).slice(0, 2)).toEqual([
      'Zandra casts wall of fire.',
      'Ember is in the wall of fire, and takes 3 (87 left).',
    ])
  })

  test('leads with characters, then ships, then the largest foe slain, then those who flee', () => {
    const fleeing = { flyer: 3, seat: 0 }
    const events = [
      change(fleeing, 'withdraws'),
      change(WYVERN, 'glides'),
      ...[WYVERN, EMBER, SHIP, BRAN].map((who) => wound(who, 99, 0)),
    ]
    const { headlines, deeds } = accountOf(stepOf(events))
    expect(texts(headlines)).toEqual([
      'Bran is slain.',
      'The Waffenadler is wrecked.',
      'Ember is slain.',
      'Wyvern 1 is slain.',
      'Wyvern 2 breaks off and withdraws.',
    ])
    expect(texts(deeds)).not.toContain('Wyvern 2 breaks off and withdraws.')
  })

  test('folds all but eight headlines of a rout', () => {
    const rout = STATE.flyers.slice(2).map(({ id }) => change({ flyer: id, seat: 0 }, 'withdraws'))
    const { headlines } = accountOf(stepOf(rout))
    expect(headlines).toHaveLength(9)
    expect(headlines[8]).toMatchObject({ text: '4 more are down or leaving the fight.', details: { length: 4 } })
  })

  test.each(readyScenarios())('loses no event of $id, and lets no wound stray from its cause', ({ setup }) => {
    for (const step of pilotedRounds(start(setup.squadrons, { ...setup, seed: 'account' }))) {
      const account = accountOf(step)
      const printed = plainTextOf(account).join('\n')
      const untold = step.events.filter(({ text }) => !printed.includes(text))
      expect(texts(untold)).toEqual([])
      expect(texts(account.deeds).filter((text) => /takes? \d+ damage|loses \d+ hull:/.test(text))).toEqual([])
      expect(storyOf(step, () => true).filter((line) => /THAC0|\brolls?\b|\bneeds?\b|left\)|\dd\d/.test(line))).toEqual(
        [],
      )
    }
  })

  test('is folded in Markdown and HTML, where names stay text', () => {
    const items = [{ text: '<b>Zandra</b> is slain.', details: ['She rolls 3.'], leads: true }]
    const report = { title: '', subtitle: '', blocks: [{ kind: 'list', items }] }
    expect(toMarkdown(report)).toMatch(/- \*\*.*Zandra.* is slain\.\*\*\n {2}- She rolls 3\./)
    expect(toHtml(report)).toContain('<strong>&lt;b&gt;Zandra&lt;/b&gt; is slain.</strong><ul class="details">')
  })
})

describe('words', () => {
  test.each([
    [save(KNIGHTS, false), 'The Waffenadler’s knights fail to save against fire breath: need 12 (breath), roll 3.'],
    [wound(KNIGHTS, 1, 44), 'The Waffenadler’s knights take 1 damage, but lose nobody.'],
    [change(KNIGHTS, 'unseated'), 'The Waffenadler’s knights are unseated, and fall.'],
    [change(ZANDRA, 'plummets'), 'Zandra is too hurt to control their fall, and plummets.'],
    [
      attack(SAILORS, EMBER, 'Javelin', 0, 'shot'),
      'The Waffenadler’s sailors shoot at Ember with javelin: need 10 (THAC0 13, AC 3), roll 2: miss.',
    ],
  ])('agree with their subject (%#)', (happening, text) => {
    expect(texts(stepOf([happening]).events)).toEqual([text])
  })

  test('keep the capital of a proper name', () => {
    expect(['Knights', 'Helm priests', 'Heldannic knights', 'Sons of Vanya', 'Magic missile'].map(commonNoun)).toEqual([
      'knights',
      'helm priests',
      'Heldannic knights',
      'Sons of Vanya',
      'magic missile',
    ])
  })

  test('name the dead in the outcome', () => {
    const bereaved = [ZANDRA, BRAN].reduce((state, who) => override(state, { ...who, hp: 0 }), STATE)
    const wonBy = (winner, state) => describeOutcome({ ...state, round: 3, outcome: { winner, reason: 'beaten' } })
    expect(wonBy('a', STATE)).toBe('Victory for Side A in 3 rounds')
    expect(wonBy('a', bereaved)).toBe('Victory for Side A in 3 rounds, but Zandra and Bran are dead')
    expect(wonBy('b', bereaved)).toBe('Victory for Side B in 3 rounds; Zandra and Bran are dead')
  })

  test('tell once of a death that decided the goal', () => {
    const goal = { side: 'b', met: true, aim: 'destroy Zandra', why: 'Zandra has fallen', death: 'Zandra' }
    const withDead = (...dead) =>
      describeOutcome({
        ...dead.reduce((state, who) => override(state, { ...who, hp: 0 }), STATE),
        outcome: { winner: null, reason: 'goal', goal },
      })
    expect(withDead(ZANDRA)).toBe('Goal met by Side B: Zandra has fallen')
    expect(withDead(ZANDRA, BRAN)).toBe('Goal met by Side B: Zandra has fallen; Bran is dead')
  })
})

describe('the players’ story', () => {
  const storySeen = (step, before) => storyOf(step, sightIn(step, before))
  function withInvisible({ flyer, seat }) {
    const state = structuredClone(STATE)
    state.flyers[flyer].fighters[seat].effects = [INVISIBLE]
    return state
  }
  const INVISIBLE = { name: 'Invisibility', lastRound: null, invisible: true }

  test('has no figures', () => {
    expect(storySeen(stepOf(BURNING), STATE)).toEqual([
      'Ember breathes fire on the Waffenadler.',
      'Zandra is slain.',
      'Bran shoots at Ember (long bow) and hits.',
    ])
  })

  test('says nothing of someone invisible', () => {
    const state = withInvisible(WYVERN)
    const events = [attack(BRAN, WYVERN, 'sword', 1), change(WYVERN, 'withdraws')]
    expect(storySeen(stepOf(events, state), state)).toEqual(['Bran attacks something unseen.'])
  })

  test('sees them from the moment that they attack', () => {
    const events = [change(WYVERN, 'pullsOut'), attack(WYVERN, BRAN, 'sting', 0), change(WYVERN, 'withdraws')]
    expect(storySeen(stepOf(events), withInvisible(WYVERN))).toEqual([
      'Wyvern 1 makes a pass at Bran (sting) and misses.',
      'Wyvern 1 breaks off and withdraws.',
    ])
  })

  test('tells the blow of someone who stays unseen without its source', () => {
    const state = withInvisible(WYVERN)
    expect(storySeen(stepOf([attack(WYVERN, BRAN, 'sting', 1)], state), state)).toEqual([
      'Something unseen strikes Bran.',
    ])
  })
})
