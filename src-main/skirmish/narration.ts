// Happenings in plain words.
import { itemAt } from '@shared/lists'
import { SIDES } from '@shared/side'
import type { AttackStyle, Change, Deed, Happening } from '@shared/skirmish/events'
import { formatSteps, GRIDS } from '@shared/skirmish/grid'
import type { Override } from '@shared/skirmish/input'
import { describeAim, describeModifiers, totalOf } from '@shared/skirmish/modifiers'
import type { Move } from '@shared/skirmish/order'
import { MOST_ROUNDS, type Rules } from '@shared/skirmish/rules'
import { CONDITION_NAMES, type Fighter, type MoraleTrigger, type Outcome, type Skirmish } from '@shared/skirmish/state'
import { countOf, formatList, formatNumber } from '@shared/wording'
import { midSentence, nameOf } from './flyer'
import { LONGEST_LULL } from './round/ending'

type DeedOf<Kind extends Deed['kind']> = Extract<Deed, { kind: Kind }>

const ATTACKS: Record<AttackStyle, string> = {
  pass: 'makes a pass at',
  strikeBack: 'strikes back at',
  fullAttack: 'makes a full attack on',
  shot: 'shoots at',
  ram: 'tries to ram',
  grapple: 'tries to grapple',
}

/** A % stands for the other flyer concerned. */
const CHANGES: Record<Change, string> = {
  glides: 'is too hurt to fly, and must glide down',
  plummets: 'is too hurt to control its fall, and plummets',
  wingsBurn: 'loses its wings to the fire, and plummets',
  stalls: 'loses control, and falls',
  sinks: 'loses 10 feet',
  pullsOut: 'pulls out of the fall',
  cannotPullOut: 'cannot pull out, and carries on down',
  lands: 'lands',
  tires: 'is tired out, and must land to rest',
  fatigued: 'is fatigued',
  withdraws: 'breaks off and withdraws',
  escapes: 'escapes',
  surrenders: 'strikes its colours',
  adrift: 'is adrift',
  unmanned: 'has nobody left on their feet, and drifts out of the fight',
  launches: 'launches from the deck',
  landsOnDeck: 'lands on the deck of %',
  grapples: 'grapples %',
  letsGo: 'lets go of %',
  dragsDown: 'brings % to the ground',
  turnsEthereal: 'turns ethereal just before the ground',
  unseated: 'is unseated, and falls',
  poison: 'is poisoned',
  petrify: 'is turned to stone',
  entangle: 'has its wings fouled, and falls',
  sleep: 'falls asleep',
  fear: 'is driven off',
  slow: 'is slowed to half speed',
}

const TRIGGERS: Record<MoraleTrigger, string> = {
  firstWound: 'at its first wound',
  quarterLeft: 'with a quarter of its hit points left',
  halfSideOut: 'with half of its side out',
  halfHull: 'with half of its hull gone',
  halfCrew: 'with half of its people down',
}

/** A group such as "Knights" is called "the group of Knights", so that one verb fits every subject. */
const isMany = ({ figures, fullHp, hpEach }: Fighter): boolean =>
  figures.group !== null && (fullHp > hpEach || figures.name.endsWith('s'))

const feet = (count: number): string => countOf(count, 'foot', 'feet')
const bracketed = (parts: readonly string[]): string => (parts.length > 0 ? ` (${parts.join(', ')})` : '')

/** As a player would write it down: "straight 1, right 60°, straight 3". */
export function describeMove(rules: Rules, { legs, climb }: Move): string {
  const grid = GRIDS[rules]
  const parts = legs.flatMap(({ turn, steps }) => [
    ...(turn === 0 ? [] : [`${turn > 0 ? 'right' : 'left'} ${Math.abs(turn)}°`]),
    ...(steps === 0 ? [] : [`straight ${grid.shape === 'open' ? formatSteps(grid, steps) : steps}`]),
  ])
  if (climb !== 0) parts.push(`${climb > 0 ? 'up' : 'down'} ${feet(Math.abs(climb))}`)
  return parts.join(', ') || 'stay in place'
}

function describeEnd({ sideNames }: Skirmish, { winner, reason }: Outcome): string {
  if (winner) return `Victory for ${midSentence(sideNames[winner])}`
  if (reason === 'bothBeaten') return 'Undecided: neither side has anything airborne and willing'
  return reason === 'lull' ? `Undecided: no attack for ${LONGEST_LULL} rounds` : `Undecided after ${MOST_ROUNDS} rounds`
}

export function describeOutcome(state: Skirmish): string {
  const { outcome, round } = state
  if (!outcome) return `Unfinished after ${countOf(round, 'round')}`
  return describeEnd(state, outcome) + (outcome.winner ? ` in ${countOf(round, 'round')}` : '')
}

function describeAttack(attack: DeedOf<'attack'>, victim: string): string {
  const { style, weapon, count, needed, rolls, hits, dice, damage, doubled } = attack
  const means =
    style === 'ram' || style === 'grapple' ? '' : ` with ${weapon}${count > 1 ? ` × ${formatNumber(count)}` : ''}`
  const harm = dice
    ? ` for ${formatNumber(damage)} (${dice}${hits > 1 ? ' each' : ''}${doubled ? ', doubled by the dive' : ''})`
    : ''
  const result = hits === 0 ? 'misses' : `${count > 1 ? countOf(hits, 'hit') : 'hits'}${harm}`
  return `${ATTACKS[style]} ${victim}${means}: needs ${needed} (${describeAim(attack)}), rolls ${rolls.join(', ')}: ${result}`
}

function describeWound(fighter: Fighter, { damage, hp, headsLost, outright }: DeedOf<'wound'>): string {
  const { figures, fullHp, hpEach } = fighter
  if (figures.kind === 'hull') {
    return `loses ${formatNumber(damage)} hull${hp === 0 ? ' and is wrecked' : `: ${hp} of ${fullHp} left`}`
  }
  const heads = `${headsLost} down, ${Math.ceil(hp / hpEach)} left`
  if (outright) return isMany(fighter) ? `has ${heads}` : 'is slain'
  if (isMany(fighter)) return `takes ${formatNumber(damage)} damage: ${heads}`
  return `takes ${formatNumber(damage)} damage${hp === 0 ? ' and is slain' : `: ${hp} of ${fullHp} hp left`}`
}

function describeCrash({ feet: height, dice, rolled, control, save, damage }: DeedOf<'crash'>): string {
  const parts = [`hits the ground from ${feet(height)}: ${dice > 0 ? `${dice}d6 rolls ${rolled}` : 'no harm'}`]
  if (control)
    parts.push(`Dexterity check ${control.roll} against ${control.atMost} ${control.passed ? 'halves it' : 'fails'}`)
  if (save) parts.push(`save ${save.roll} against ${save.needed} ${save.passed ? 'halves it again' : 'fails'}`)
  return parts.join('; ') + (damage === rolled ? '' : `, to ${damage}`)
}

function describeBoarding({ sideNames }: Skirmish, { scores }: DeedOf<'boarding'>): string {
  return SIDES.map((side) => {
    const { rating, troopRatio, roll, percentLost } = scores[side]
    const terms = [`BR ${rating}`, ...(troopRatio > 0 ? [`troop ratio ${troopRatio}`] : []), `roll ${roll}`]
    return `${sideNames[side]} ${rating + troopRatio + roll} (${terms.join(' + ')}), losing ${percentLost}%`
  }).join('; ')
}

function describeOverride(name: string, { hp, place, condition, withdrawing, fatigued, note }: Override): string {
  const flag = (value: boolean | undefined, word: string): string | false =>
    value !== undefined && (value ? word : `not ${word}`)
  const changes = [
    hp !== undefined && `at ${countOf(hp, 'hit point')}`,
    place && `at a new position, ${feet(place.z)} up`,
    condition && CONDITION_NAMES[condition],
    flag(withdrawing, 'withdrawing'),
    flag(fatigued, 'fatigued'),
  ].filter((change) => typeof change === 'string')
  const ruling = changes.length > 0 ? `The DM rules that ${name} is ${formatList(changes)}` : `The DM notes of ${name}`
  return note ? `${ruling}: ${note}` : ruling
}

function describeDeed(state: Skirmish, fighter: Fighter, deed: Exclude<Deed, { kind: 'override' }>): string {
  const named = (id: number, seat = 0): string => midSentence(fighterName(state, id, seat))
  switch (deed.kind) {
    case 'move':
      if (deed.move.legs.length === 0 && deed.move.climb === 0) return `holds its place at ${feet(deed.altitude)}`
      return `${deed.diving ? 'dives' : 'flies'} ${describeMove(state.rules, deed.move)}, ending at ${feet(deed.altitude)}`
    case 'flyCheck': {
      const total = formatNumber(deed.roll + totalOf(deed.modifiers))
      const roll = `rolls ${deed.roll}${bracketed(describeModifiers(deed.modifiers))} for ${total}`
      return `makes a Fly check to ${deed.label}, DC ${deed.dc}: ${roll} and ${deed.passed ? 'passes' : 'fails'}`
    }
    case 'attack':
      return describeAttack(deed, named(deed.target, deed.targetSeat))
    case 'blast': {
      const harm = deed.damage > 0 ? ` for ${formatNumber(deed.damage)} (${deed.dice ?? 'its hit points'})` : ''
      return `uses ${deed.weapon} on ${named(deed.target, deed.targetSeat)}${harm}`
    }
    case 'save': {
      const why = bracketed([deed.save, ...describeModifiers(deed.modifiers)])
      return `must save against ${deed.against}: needs ${deed.needed}${why}, rolls ${deed.roll} and ${deed.passed ? 'saves' : 'fails'}`
    }
    case 'wound':
      return describeWound(fighter, deed)
    case 'morale':
      return `checks morale ${TRIGGERS[deed.trigger]}: rolls ${deed.roll} against ${deed.morale} and ${deed.passed ? 'holds' : 'breaks'}`
    case 'attempt': {
      const aim = deed.attempt === 'grapple' ? 'grapple' : 'break free of'
      return `tries to ${aim} ${named(deed.target)}: needs 1 or 2, rolls ${deed.roll} and ${deed.passed ? 'succeeds' : 'fails'}`
    }
    case 'boarding':
      return `and ${named(deed.target)} fight across their decks: ${describeBoarding(state, deed)}`
    case 'fall':
      return `falls ${feet(deed.feet)}, to ${feet(deed.altitude)}`
    case 'crash':
      return describeCrash(deed)
    case 'change':
      return CHANGES[deed.change].replace('%', () => named(deed.target ?? 0))
  }
}

function fighterName({ flyers }: Skirmish, id: number, seat: number): string {
  const flyer = itemAt(flyers, id)
  return nameOf(flyer, itemAt(flyer.fighters, seat))
}

export function describeHappening(state: Skirmish, happening: Happening): string {
  if (happening.kind === 'end') return `${describeEnd(state, happening)}.`
  const name = fighterName(state, happening.flyer, happening.seat)
  if (happening.kind === 'override')
    return describeOverride(midSentence(name), happening.override).replace(/(?<![.!?])$/, '.')
  const fighter = itemAt(itemAt(state.flyers, happening.flyer).fighters, happening.seat)
  const subject = isMany(fighter) ? `The group of ${name}` : name
  return `${subject} ${describeDeed(state, fighter, happening)}.`
}
