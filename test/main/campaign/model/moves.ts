// For each kind of action: its fields, made from the campaign as it stands, or nothing if it cannot be played now.
import { rolledRound } from '@main/campaign/battle/coming-round'
import { keysOf } from '@main/skirmish/sight/keys'
import { startSkirmish } from '@main/skirmish/skirmish'
import { shippedSet } from '@main/voyage/encounter-sets'
import { HOUSE_RULES } from '@shared/battle/house-rules'
import { TACTICS } from '@shared/battle/tactic'
import { PILOT_SKILLS } from '@shared/skirmish/pilot-skill'
import { BLANK_DRAFT } from '@shared/skirmish/stored/draft'
import { setupOf } from '@shared/campaign/berths'
import { charactersAboard, figuresOf } from '@shared/campaign/forces'
import { refitted, withoutGroup } from '@shared/fleet/refit'
import { vesselsOf, withVessels } from '@shared/fleet/vessels'
import { MISSION_KINDS } from '@shared/mission/kinds'
import { SIDES } from '@shared/side'
import { sceneOf } from '../../../support/asked-dice'
import { caster, FLEETS, hero, mounts } from './fleets'
import { able, forces, someCharacter, someEncounter, someEntry, someFleet, someForce, someUnit, when } from './picking'

const someOfEach = ({ units }, pick) => units.map((unit) => vesselsOf(unit).map(({ count }) => pick([0, 1, count])))
const isRolled = ({ campaign }) => campaign.battle.rolled !== null
const isUnrolled = (table) => !isRolled(table)
const atStage =
  (...stages) =>
  ({ skirmish }) =>
    stages.includes(skirmish?.fight?.stage)
const isSettingUp = ({ skirmish }) => !skirmish?.fight
const isUnderWay = ({ orders }) => orders?.ending === null
const isCaptive = ({ position }) => position.at === 'captive'
const withVessel = (unit, change) => {
  const [first, ...others] = vesselsOf(unit)
  return first
    ? withVessels(unit, [{ ...change(first), count: 1 }, { ...first, count: first.count - 1 }, ...others])
    : unit
}

const UNIT_EDITS = [
  (unit) => ({ ...unit, name: `${unit.name}!` }),
  (unit) => ({ ...unit, count: unit.kind === 'company' ? 1 : unit.count + 1 }),
  (unit) => withoutGroup(unit, 0),
  (unit) => (unit.kind === 'ship' ? refitted({ ...unit, hull: 8 }) : unit),
  (unit) => withVessel(unit, (vessel) => ({ ...vessel, name: 'Renamed' })),
  (unit) => withVessel(unit, (vessel) => ({ ...vessel, characters: [...vessel.characters, hero('Zandra')] })),
  (unit) => withVessel(unit, (vessel) => ({ ...vessel, characters: vessel.characters.slice(1) })),
  (unit) => withVessel(unit, (vessel) => ({ ...vessel, wounded: [] })),
]

const planOf = (pick) => ({
  distance: pick([60, 200, 900]),
  encounterChance: pick([0, 6, 6]),
  overSea: pick([false, true]),
  water: pick([undefined, 30]),
})

const eventOf = (table, pick) => ({
  date: table.campaign.date + pick([-40, 0, 3]),
  title: 'An omen',
  text: 'A comet.',
  fleetIds: forces(table)
    .slice(0, pick([0, 1]))
    .map(({ id }) => id),
})

const inputsPlayed = ({ skirmish }) => skirmish.fight.moments.length - 1
const isAsking = ({ skirmish }) => skirmish?.fight?.pending
const someOfParty = (table, pick) => [pick(table.characters), pick(table.characters)].flatMap((one) => one?.id ?? [])
const withParty = (make) => (table, pick) => {
  const [characterIds, fields] = [someOfParty(table, pick), make(table, pick)]
  return characterIds.length > 0 && fields ? { characterIds, ...fields } : undefined
}
const someAftermath = (make) => (table, pick) => {
  const { fight } = table.skirmish ?? {}
  const owed = [...table.campaign.aftermath.battles, ...(fight?.stage === 'finished' ? [fight] : [])]
  return owed.length > 0 ? { storyId: pick(owed).storyId, ...make?.(table, pick) } : undefined
}

const someMission = (make) => when(isUnrolled, (table, pick) => ({ kind: pick(MISSION_KINDS), ...make?.(pick) }))
const someFlyer = (field) =>
  when(
    ({ skirmish }) => skirmish?.draft.squadrons.length > 0,
    ({ campaign, skirmish }, pick) => {
      const setup = setupOf(campaign, skirmish.draft)
      return { keys: [pick(keysOf(setup, startSkirmish(setup)).flyers)[0]], [field]: pick([true, true, false]) }
    },
  )

function actionOf(pick) {
  const target = pick([{ flyer: pick([0, 1, 2, 3]) }, { character: pick([0, 1]) }])
  return pick([
    { kind: 'attack', target, arm: pick([undefined, 0]) },
    { kind: 'cast', spell: pick([0, 1, 2, 3]), targets: [target] },
    { kind: 'cast', spell: 1, targets: [{ character: 0 }] },
    { kind: 'use', item: 0, targets: [] },
    { kind: 'station', station: pick(['deck', 'below']) },
    { kind: 'board', flyer: pick([1, 2]) },
    ...['flyOff', 'helm', 'wait', 'pilot'].map((kind) => ({ kind })),
    null,
  ])
}

const ROUND = { kind: 'round' }

export const MOVES = {
  'campaign.rename': () => ({ name: 'Renamed' }),
  'campaign.setHouseRules': ({ campaign }, pick) => {
    const [rule, { choices }] = pick(Object.entries(HOUSE_RULES))
    return { houseRules: { ...campaign.houseRules, [rule]: pick(Object.keys(choices)) } }
  },
  'campaign.setRepairRate': (_, pick) => ({ percent: pick([0, 2, 20]) }),
  'campaign.setEncounterSet': (_, pick) => ({ id: 'mystara', set: pick([undefined, shippedSet('athas')]) }),

  'fleet.add': (_, pick) => ({ fleet: pick(FLEETS) }),
  'fleet.duplicate': someFleet(),
  'fleet.delete': someFleet(),
  'fleet.edit': someFleet(({ id, units, ...details }, pick, table) => {
    const crew = { leader: { characterId: pick(table.characters)?.id } }
    const change = pick([{ name: 'Renamed' }, { fatigue: 'serious' }, { notes: 'A secret' }, { crew }])
    return { details: { ...details, ...change } }
  }),
  'fleet.addUnits': someFleet((_, pick, table) => ({
    units: [pick(table.fleets.flatMap(({ units }) => units)) ?? mounts()],
  })),
  'fleet.editUnit': someUnit((unit, pick) => ({ unit: pick(UNIT_EDITS)(unit) })),
  'fleet.removeUnit': someUnit(({ id }) => ({ unitId: id })),
  'fleet.split': someFleet((fleet, pick) => ({ name: 'Part', departures: someOfEach(fleet, pick) })),
  'fleet.merge': someFleet((_, pick, table) => ({ joiningId: pick(table.fleets).id })),
  'design.save': () => ({ unit: mounts() }),
  'design.delete': () => ({ name: 'Pegasus' }),

  'character.add': (_, pick) => ({ characters: pick([[caster('Lirael'), caster('Odo')], [hero('Villain')]]) }),
  'character.edit': (table, pick) => {
    const character = pick(table.characters)
    const change = pick([{ name: 'Renamed' }, { hp: 4 }, { spells: [] }, { weapons: [] }, { level: 9 }])
    return character && { characterId: character.id, character: { ...figuresOf(character), ...change } }
  },
  'character.changeHp': someCharacter((_, pick) => ({ change: pick([-99, -3, 5]) })),
  'character.heal': someCharacter((table, pick) => ({
    healerId: pick(table.characters.filter(({ spells }) => spells))?.id ?? 'nobody',
    source: pick([
      { list: 'spells', place: 3 },
      { list: 'items', place: 0 },
    ]),
  })),
  'character.board': withParty(someUnit(({ id }, pick) => ({ unitId: id, vessel: pick([0, 1]) }))),
  'party.launch': withParty(() => ({ unit: FLEETS[0].units[0] })),
  'party.joinSkirmish': withParty((table, pick) => {
    const squadron = isSettingUp(table) ? pick([...(table.skirmish?.draft.squadrons.keys() ?? [])]) : undefined
    return squadron !== undefined && { squadron, member: 0 }
  }),
  'character.setFate': someCharacter((_, pick) => ({ fate: pick(['ashore', 'adrift', 'captive', 'dead']) })),
  'character.delete': someCharacter(() => ({})),

  'battle.setUp': when(
    (table) => able(table).length > 1,
    (table, pick) => {
      const { engagement, setup } = table.campaign.battle
      const sides = able(table).map(({ id }) => ({ id, side: pick(['a', 'b', 'a', 'b', null]) }))
      const on = (wanted) => sides.flatMap(({ id, side }) => (side === wanted ? id : []))
      return {
        setup: {
          fleetIds: engagement ? setup.fleetIds : { a: on('a'), b: on('b') },
          modifiers: { a: [], b: [], [pick(SIDES)]: [{ label: 'Luck', amount: pick([0, 60, 300]) }] },
          tactics: pick([undefined, { a: 'attack+', b: 'attack+' }, { a: pick(TACTICS), b: pick(TACTICS) }]),
        },
      }
    },
  ),
  'battle.chooseSecretly': when(
    ({ campaign }) => campaign.battle.setup.tactics,
    (_, pick) => ({ side: pick(SIDES), tactic: pick(TACTICS) }),
  ),
  'battle.attach': when(
    (table) => able(table).length > 2 && Object.values(table.campaign.battle.setup.fleetIds).flat().length > 0,
    (table, pick) => ({
      fleetId: pick(able(table)).id,
      hostId: pick(Object.values(table.campaign.battle.setup.fleetIds).flat()),
    }),
  ),
  'battle.detach': when(
    ({ campaign }) => campaign.battle.setup.attachedTo !== undefined,
    ({ campaign }, pick) => ({ fleetId: pick(Object.keys(campaign.battle.setup.attachedTo)) }),
  ),
  'battle.reveal': () => ({}),
  'battle.typeRoll': when(isUnrolled, ({ campaign }, pick) => ({
    key: `${pick(campaign.battle.setup.fleetIds[pick(SIDES)])}/0`,
    roll: pick([null, 1, 100]),
  })),
  'battle.roll': when(isUnrolled),
  'battle.backToSetup': when(isRolled),
  'battle.moveLosses': when(isRolled, ({ campaign }, pick) => {
    const side = pick(SIDES)
    const { units } = rolledRound(campaign).round.clashes[0].result[side]
    const aboard = campaign.battle.setup.fleetIds[side].flatMap((id) => charactersAboard(campaign, campaign.forces[id]))
    const lostCharacters = aboard.map(({ id }) => id).filter(() => pick([true, false]))
    return {
      clash: 0,
      side,
      choices: { hull: units.map(({ hull }) => pick([0, Math.floor(hull / 2), hull])), lostCharacters },
    }
  }),
  'battle.setMercy': when(isRolled, (_, pick) => ({ clash: 0, mercy: pick([true, true, false]) })),
  'battle.commitRound': when(isRolled),
  'battle.end': when(({ campaign }) => campaign.battle.engagement),
  'battle.new': () => ({}),

  'plan.apply': (table, pick) => {
    const amendment = someUnit((unit) => {
      const [first, ...others] = vesselsOf(unit)
      if (others.length === 0) return { set: { fatigue: 'none' } }
      return { units: [withVessels(unit, others)], leftBehind: [withVessels(unit, [first])] }
    })(table, pick)
    return amendment && { amendments: [amendment] }
  },

  'prize.capture': (table, pick) => {
    const captive = pick(able(table).filter(({ name }) => name.startsWith('Barges')))
    return captive && { fleetId: captive.id, captorId: pick(able(table)).id }
  },
  'prize.take': someForce(isCaptive),
  'prize.release': someForce(isCaptive),

  'skirmish.setUp': when(isSettingUp, ({ skirmish }, pick) => {
    const draft = skirmish?.draft ?? BLANK_DRAFT
    const guests = { side: pick(SIDES), unit: mounts({ count: 2 }) }
    return {
      draft: {
        ...draft,
        separation: 120,
        pilots: { a: pick(['novice', 'regular']), b: 'regular' },
        squadrons: [...draft.squadrons, guests],
      },
    }
  }),
  'skirmish.send': (table, pick) => {
    const side =
      SIDES.find((one) => !table.skirmish?.draft.squadrons.some((squadron) => squadron.side === one)) ?? pick(SIDES)
    return isSettingUp(table)
      ? someFleet((fleet) => ({ side, counts: someOfEach(fleet, pick) }))(table, pick)
      : undefined
  },
  'skirmish.begin': when(({ skirmish }) => skirmish && !skirmish.fight),
  'skirmish.order': when(atStage('fighting'), ({ skirmish }, pick) => ({
    round: skirmish.fight.moments.at(-1).round,
    orders: { 0: pick([null, { move: { legs: [], climb: 0 } }]) },
  })),
  'skirmish.declare': when(atStage('fighting'), ({ skirmish }, pick) => ({
    round: skirmish.fight.moments.at(-1).round,
    actions: { [pick([0, 0, 1, 2])]: actionOf(pick) },
  })),
  'skirmish.askFor': (_, pick) => ({ whose: pick(['players', 'everyone', 'everyone', 'nobody']) }),
  'skirmish.typeRoll': when(isAsking, (table, pick) => {
    const { frame, question } = sceneOf(table)
    const { name, count, sides } = question
    return { moment: frame.moment, roll: name, total: pick([null, count, count * sides]) }
  }),
  'skirmish.rollRest': when(isAsking),
  'skirmish.pilot': when(atStage('fighting'), () => ({
    piloting: { sides: { a: true, b: true }, flyers: { 0: false } },
  })),
  'skirmish.play': when(atStage('fighting', 'finished'), (table, pick) => ({
    after: pick([0, inputsPlayed(table), inputsPlayed(table)]),
    ask: pick([true, true, false]),
    partyToPilot: pick([false, false, false, true]),
    inputs: pick([
      [ROUND],
      [ROUND],
      [{ kind: 'override', flyer: pick([0, 1]), seat: pick([0, 1]), hpChange: pick([-7, 12]) }],
      [ROUND, ROUND, ROUND],
      [{ kind: 'override', flyer: pick([0, 1, 2]), pilot: pick(PILOT_SKILLS) }],
      [{ kind: 'override', flyer: pick([0, 1, 2]), seat: pick([0, 1, 2]), hp: pick([0, 1]) }],
      [{ kind: 'override', flyer: pick([0, 1, 2]), condition: pick(['dead', 'surrendered']) }],
    ]),
  })),
  'skirmish.end': when(atStage('fighting'), (table, pick) => ({
    after: pick([0, inputsPlayed(table), inputsPlayed(table)]),
  })),
  'skirmish.abandon': when(atStage('fighting', 'finished')),
  'skirmish.putAway': when(atStage('finished', 'settled', undefined), (_, pick) => ({
    discardLosses: pick([false, false, true]),
  })),

  'players.hide': someFlyer('hidden'),
  'players.showFigures': someFlyer('shown'),

  'mission.plan': someMission((pick) => ({
    plan: { shown: pick([true, undefined]), rounds: pick([undefined, 1]), pilot: pick([undefined, 'novice']) },
  })),
  'mission.setEscort': (table, pick) => {
    const fleet = pick(table.fleets.filter(({ id }) => table.campaign.battle.setup.fleetIds.b.includes(id)))
    const unit = fleet && pick(fleet.units)
    return unit && { kind: pick(MISSION_KINDS), fleetId: fleet.id, unitId: unit.id, count: pick([0, 1, 2]) }
  },
  'mission.open': someMission(),
  'mission.declare': someMission((pick) => ({ succeeded: pick([true, false]) })),

  'aftermath.choose': someAftermath((table, pick) => ({
    choices: {
      sides: { [pick(SIDES)]: { treasure: pick([0, 100_000]) } },
      characters: Object.fromEntries(someOfParty(table, pick).map((id) => [id, { adjustment: pick([-500, 50]) }])),
    },
  })),
  'aftermath.apply': someAftermath(),
  'aftermath.discard': someAftermath(),

  'voyage.plan': (table, pick) => ({ draft: { fleetId: pick(table.fleets)?.id, plan: planOf(pick) } }),
  'voyage.depart': (table, pick) => {
    const party = { name: 'The party', units: [mounts({ vessels: [{ characters: [hero('Scout')] }] })] }
    return { travellers: pick([party, ...able(table).map(({ id }) => ({ fleetId: id }))]), plan: planOf(pick) }
  },
  'voyage.amend': someForce(isUnderWay, (_, pick) => ({ plan: planOf(pick) })),
  'voyage.close': someForce(({ orders }) => orders?.ending),

  'encounter.amend': someEncounter((pick) => ({ count: pick([1, 3]), reaction: 'attacks' })),
  'encounter.skirmish': someEncounter(() => ({ from: 'identified' })),
  'encounter.battle': someEncounter(),
  'encounter.callOff': someEncounter(),

  'time.advance'(table, pick) {
    const traveller = pick(forces(table, isUnderWay))
    if (!traveller || pick([true, false, false, false])) return { days: pick([1, 3, 9, 30]), camp: pick([true, false]) }
    const day = pick([{}, {}, { encounter: 'Griffon' }, { force: 'storm' }, { force: 'hurricane' }])
    const span = pick([
      { days: 1 },
      { days: 20, stopFor: 'anything' },
      { days: 20, stopFor: 'contacts' },
      { days: 20, untilEndOf: traveller.id },
    ])
    return { ...span, chosen: { [traveller.id]: day } }
  },
  'time.setDate': ({ campaign }, pick) => ({ date: campaign.date + pick([-50, -2, 5]), withLog: pick([true, false]) }),

  'chronicle.annotate': someEntry(['battle', 'skirmish', 'departure', 'muster', 'event'], () => ({
    notes: 'A secret',
  })),
  'chronicle.nameFight': someEntry(['battle', 'skirmish'], () => ({
    name: 'The Narrows',
    sideNames: { a: 'Us', b: 'Them' },
  })),
  'chronicle.editDispatch': someEntry(['battle', 'skirmish'], (_, pick) => ({
    side: pick(SIDES),
    edit: pick([null, { text: 'We won.', basis: 'As it was' }]),
  })),
  'chronicle.addEvent': eventOf,
  'chronicle.editEvent': someEntry(['event'], eventOf),
  'chronicle.deleteEvent': someEntry(['event']),
}

/** Left to chance, few runs would have a player character in range of anyone. */
const PARTY_AT_CLOSE_QUARTERS = [
  ['skirmish.setUp', { draft: { ...BLANK_DRAFT, separation: 120 } }],
  [
    'skirmish.send',
    {
      fleetId: 'fleet-1',
      side: 'a',
      counts: [
        [1, 0],
        [1, 0],
      ],
    },
  ],
  ['skirmish.send', { fleetId: 'fleet-2', side: 'b', counts: [[0, 1, 1]] }],
  ['skirmish.begin', {}],
  ['skirmish.declare', { round: 0, actions: { 0: { kind: 'cast', spell: 2, targets: [{ flyer: 2 }] } } }],
]

/** The steps that carry a fight or a voyage on come up more often, or few would ever end. */
export const WEIGHTS = {
  'battle.setUp': 4,
  'battle.attach': 20,
  'battle.roll': 6,
  'battle.backToSetup': 3,
  'battle.moveLosses': 8,
  'battle.setMercy': 6,
  'battle.commitRound': 30,
  'battle.end': 15,
  'prize.take': 6,
  'prize.capture': 2,
  'prize.release': 8,
  'skirmish.send': 4,
  'skirmish.begin': 8,
  'skirmish.play': 20,
  'skirmish.end': 12,
  'skirmish.declare': 12,
  'skirmish.typeRoll': 30,
  'skirmish.rollRest': 20,
  'party.joinSkirmish': 2,
  'character.heal': 3,
  'mission.open': 3,
  'aftermath.choose': 6,
  'aftermath.apply': 12,
  'aftermath.discard': 4,
  'skirmish.putAway': 2,
  'skirmish.order': 2,
  'voyage.depart': 3,
  'encounter.skirmish': 6,
  'encounter.battle': 6,
  'encounter.callOff': 6,
  'chronicle.addEvent': 2,
  'chronicle.editEvent': 3,
  'fleet.editUnit': 3,
  'fleet.split': 3,
  'fleet.merge': 3,
  'time.advance': 8,
}

export const THEMES = [
  { favours: /^(battle|prize|aftermath)/ },
  { favours: /^(battle|prize)/ },
  { favours: /^(battle|mission|aftermath|skirmish.(begin|play|end|putAway))/ },
  { favours: /^(skirmish|aftermath)/ },
  { favours: /^(skirmish|aftermath|players)/, opening: PARTY_AT_CLOSE_QUARTERS },
  { favours: /^(voyage|encounter|time)/ },
  { favours: /^(fleet|character|party)/ },
]
