// Happenings in plain words.
import { itemAt } from '@shared/lists'
import { SIDES } from '@shared/side'
import type { AttackStyle, StatusChange, FighterEvent, Happening, SkirmishEvent } from '@shared/skirmish/events'
import { formatSteps, GRIDS } from '@shared/skirmish/grid'
import type { Override } from '@shared/skirmish/input'
import { describeAim, describeModifiers, totalOf } from '@shared/skirmish/modifiers'
import type { Move } from '@shared/skirmish/order'
import { REASON_WORDS } from '@shared/skirmish/reason'
import { MOST_ROUNDS, type Rules } from '@shared/skirmish/rules'
import { CONDITION_NAMES, type MoraleTrigger, type SkirmishOutcome, type Skirmish } from '@shared/skirmish/state'
import { capitalise, countOf, formatList, formatNumber, midSentence } from '@shared/wording'
import { charactersIn, sideOf } from '@shared/skirmish/characters'
import { commonNoun, hullPoints, possessive, subjectAt, type Seat, type Subject } from './account/subject'
import { isCharacterHappening } from '@shared/skirmish/character-events'
import { isMagicHappening } from '@shared/skirmish/magic-events'
import { describeCharacterHappening } from './characters/words'
import { describeMagic } from './magic/words'
import { LONGEST_LULL } from './round/ending'

type EventOf<Kind extends FighterEvent['kind']> = Extract<FighterEvent, { kind: Kind }>

export const ATTACKS: Record<AttackStyle, string> = {
  pass: 'makes a pass at',
  strikeBack: 'strikes back at',
  fullAttack: 'attacks',
  shot: 'shoots at',
  ram: 'tries to ram',
  grapple: 'tries to grapple',
  bomb: 'bombs',
}

/** A % stands for the other flyer concerned. A second verb that must agree with a group is in braces. */
const CHANGES: Record<StatusChange, string> = {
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
  crewYields: 'is held by the party alone, for its crew lay down their arms',
  adrift: 'is adrift',
  unmanned: 'has nobody left on their feet, and drifts out of the fight',
  launches: 'launches from the deck',
  landsOnDeck: 'lands on the deck of %',
  grapples: 'grapples %',
  letsGo: 'lets go of %',
  dragsDown: 'brings % to the ground',
  turnsEthereal: 'turns ethereal just before the ground',
  unseated: 'is unseated, and {falls}',
  poison: 'is poisoned',
  petrify: 'is turned to stone',
  entangle: 'has its wings fouled, and falls',
  sleep: 'falls asleep',
  fear: 'is driven off',
  slow: 'is slowed to half speed',
}

const GROUND_CHANGES: Partial<Record<StatusChange, string>> = {
  surrenders: 'is given up by its defenders',
  unmanned: 'has nobody left on their feet, and falls silent',
}

function describeChange({ fighter: { figures } }: Subject, change: StatusChange): string {
  if (change === 'surrenders' && figures.kind !== 'hull') return 'surrenders'
  return (figures.ground && GROUND_CHANGES[change]) ?? CHANGES[change]
}

const TRIGGERS: Record<MoraleTrigger, string> = {
  firstWound: 'at its first wound',
  quarterLeft: 'with a quarter of its hit points left',
  halfSideOut: 'with half of its side out',
  halfHull: 'with half of its hull gone',
  halfCrew: 'with half of its people down',
}

const describeTrigger = ({ fighter }: Subject, trigger: MoraleTrigger): string =>
  fighter.figures.ground && trigger === 'halfHull' ? 'with half of its hit points gone' : TRIGGERS[trigger]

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

function describeField({ sideNames }: Skirmish, { winner, reason }: SkirmishOutcome): string {
  if (winner) return `Victory for ${midSentence(sideNames[winner])}`
  if (reason === 'goal') return 'Undecided: the fight breaks off'
  if (reason === 'bothBeaten') return 'Undecided: neither side has anything airborne and willing'
  return reason === 'lull' ? `Undecided: no attack for ${LONGEST_LULL} rounds` : `Undecided after ${MOST_ROUNDS} rounds`
}

function describeEnd(state: Skirmish, outcome: SkirmishOutcome): string {
  const { goal } = outcome
  if (!goal) return describeField(state, outcome)
  return `Goal ${goal.met ? 'met' : 'lost'} by ${midSentence(state.sideNames[goal.side])}: ${goal.why}`
}

const MOST_DEAD_NAMED = 8

/** To follow the outcome. Players' characters come first, and a victory that cost the winner any says so. */
function describeDead(state: Skirmish): string {
  const slain = charactersIn(state).filter(({ fighter }) => fighter.hp === 0)
  const told = slain.find(({ fighter }) => fighter.figures.name === state.outcome?.goal?.death)
  const dead = slain
    .filter((one) => one !== told)
    .sort((one, other) => Number(other.fighter.figures.player) - Number(one.fighter.figures.player))
  if (dead.length === 0) return ''
  const names = dead.map(({ fighter }) => midSentence(fighter.figures.name))
  const unnamed = names.splice(MOST_DEAD_NAMED).length
  const who = formatList(unnamed > 0 ? [...names, countOf(unnamed, 'other')] : names)
  const isCostly = dead.every(({ flyer, fighter }) => sideOf(flyer, fighter) === state.outcome?.winner)
  return `${isCostly ? ', but' : ';'} ${who} ${dead.length === 1 ? 'is' : 'are'} dead`
}

export function describeOutcome(state: Skirmish): string {
  const { outcome, round } = state
  if (!outcome) return `Unfinished after ${countOf(round, 'round')}${describeDead(state)}`
  return (
    describeEnd(state, outcome) +
    (outcome.winner && !outcome.goal ? ` in ${countOf(round, 'round')}` : '') +
    describeDead(state)
  )
}

function describeAttack({ does }: Subject, attack: EventOf<'attack'>, victim: string): string {
  const { style, weapon, count, needed, rolls, hits, dice, damage, doubled } = attack
  const means =
    style === 'ram' || style === 'grapple'
      ? ''
      : ` with ${commonNoun(weapon)}${count > 1 ? ` × ${formatNumber(count)}` : ''}`
  const harm = dice
    ? ` for ${formatNumber(damage)} (${dice}${hits > 1 ? ' each' : ''}${doubled ? ', doubled by the dive' : ''})`
    : ''
  const result = hits === 0 ? does('misses') : `${count > 1 ? countOf(hits, 'hit') : does('hits')}${harm}`
  return `${does(ATTACKS[style])} ${victim}${means}: ${does('needs')} ${needed} (${describeAim(attack)}), ${does('rolls')} ${rolls.join(', ')}: ${result}`
}

function describeWound({ fighter, isMany }: Subject, { damage, hp, headsLost, outright }: EventOf<'wound'>): string {
  const { figures, fullHp, hpEach } = fighter
  const points = formatNumber(damage)
  const left = `${formatNumber(hp)} of ${formatNumber(fullHp)}`
  if (figures.kind === 'hull')
    return `loses ${points} ${hullPoints(fighter)}${hp === 0 ? ' and is wrecked' : `: ${left} left`}`
  if (!isMany)
    return outright ? 'is slain' : `takes ${points} damage${hp === 0 ? ' and is slain' : `: ${left} hp left`}`
  const standing = hp === 0 ? 'none' : formatNumber(Math.ceil(hp / hpEach))
  if (outright) return `lose ${formatNumber(headsLost)} of their number, leaving ${standing}`
  const lost = `${formatNumber(headsLost)} ${headsLost === 1 ? 'is' : 'are'} slain, leaving ${standing}`
  return `take ${points} damage${headsLost > 0 ? `: ${lost}` : ', but lose nobody'}`
}

function describeCrash({ feet: height, dice, rolled, control, save, damage }: EventOf<'crash'>): string {
  const parts = [`hits the ground from ${feet(height)}: ${dice > 0 ? `${dice}d6 rolls ${rolled}` : 'no harm'}`]
  if (control)
    parts.push(`Dexterity check ${control.roll} against ${control.atMost} ${control.passed ? 'halves it' : 'fails'}`)
  if (save) parts.push(`save ${save.roll} against ${save.needed} ${save.passed ? 'halves it again' : 'fails'}`)
  return parts.join('; ') + (damage === rolled ? '' : `, to ${damage}`)
}

function describeBoarding({ sideNames }: Skirmish, { scores }: EventOf<'boarding'>): string {
  return SIDES.map((side) => {
    const { rating, troopRatio, roll, percentLost } = scores[side]
    const terms = [`BR ${rating}`, ...(troopRatio > 0 ? [`troop ratio ${troopRatio}`] : []), `roll ${roll}`]
    return `${sideNames[side]} ${rating + troopRatio + roll} (${terms.join(' + ')}), losing ${percentLost}%`
  }).join('; ')
}

function describeHpChange({ name, does, fighter, isMany }: Subject, change: number, hp: number): string {
  const isHull = fighter.figures.kind === 'hull'
  const [points, left] = [formatNumber(Math.abs(change)), formatNumber(hp)]
  const end = hp === 0 ? ` and ${does('is')} ${isHull ? 'wrecked' : 'slain'}` : ` (${left}${isMany ? ' hp' : ''} left)`
  const toll =
    change < 0
      ? `${does('takes')} ${points}${end}`
      : `${does('is')} ${isHull ? 'mended' : 'healed'} for ${points} (now ${left})`
  return `${capitalise(name)} ${toll}`
}

function describeOverride(subject: Subject, override: Override): string {
  const { name, does, fighter } = subject
  const { hp, hpChange, place, condition, withdrawing, fatigued, note } = override
  const flag = (value: boolean | undefined, word: string): string | false =>
    value !== undefined && (value ? word : `not ${word}`)
  const changes = [
    hp !== undefined && `at ${countOf(hp, 'hit point')}`,
    place && `at a new position, ${feet(place.z)} up`,
    condition && (condition === 'dead' && fighter.figures.kind !== 'hull' ? 'slain' : CONDITION_NAMES[condition]),
    flag(withdrawing, 'withdrawing'),
    flag(fatigued, 'fatigued'),
  ].filter((change) => typeof change === 'string')
  const ruling =
    hpChange && hp !== undefined && changes.length === 1
      ? describeHpChange(subject, hpChange, hp)
      : changes.length > 0
        ? `The DM rules that ${name} ${does('is')} ${formatList(changes)}`
        : `The DM notes of ${name}`
  return note ? `${ruling}: ${note}` : ruling
}

/** Such as "breathes fire on the Waffenadler". Onlookers cannot name a victim whom they do not see. */
export function describeBlast(state: Skirmish, blast: EventOf<'blast'> & Seat, { namesVictim = true } = {}): string {
  const { fighter, does } = subjectAt(state, blast)
  const kind = fighter.arms.find(({ weapon }) => weapon.name === blast.weapon)?.weapon.kind
  const victim = subjectAt(state, { flyer: blast.target, seat: blast.targetSeat }).name
  const at = (word: string): string => (namesVictim ? ` ${word} ${victim}` : '')
  const weapon = commonNoun(blast.weapon)
  if (kind === 'spell') return `${does('casts')} ${weapon}${at('at')}`
  if (kind !== 'breath')
    return `${does(kind === 'projector' ? 'fires' : 'uses')} ${/^an? |^the /.test(weapon) ? '' : 'the '}${weapon}${at('on')}`
  const stuff = /^(fire|acid|cold|gas|lightning) breath$/.exec(weapon)?.[1]
  return stuff ? `${does('breathes')} ${stuff}${at('on')}` : `${does('breathes')}${at('on')} (${weapon})`
}

/** All of an event's sentence but its subject. */
export function predicateOf(state: Skirmish, event: Exclude<Happening, { kind: 'override' | 'end' }>): string {
  const subject = subjectAt(state, event)
  const { does } = subject
  const named = (flyer: number, seat = 0): string => subjectAt(state, { flyer, seat }).name
  if (isMagicHappening(event)) return does(describeMagic(event, named))
  if (isCharacterHappening(event)) return does(describeCharacterHappening(event, named))
  switch (event.kind) {
    case 'move': {
      const why = event.reason ? `, to ${REASON_WORDS[event.reason]}` : ''
      if (event.move.legs.length === 0 && event.move.climb === 0)
        return does(`holds its place at ${feet(event.altitude)}${why}`)
      return `${event.diving ? 'dives' : 'flies'} ${describeMove(state.rules, event.move)}, ending at ${feet(event.altitude)}${why}`
    }
    case 'flyCheck': {
      const total = formatNumber(event.roll + totalOf(event.modifiers))
      const roll = `rolls ${event.roll}${bracketed(describeModifiers(event.modifiers))} for ${total}`
      return `makes a Fly check to ${event.label}, DC ${event.dc}: ${roll} and ${event.passed ? 'passes' : 'fails'}`
    }
    case 'attack':
      return describeAttack(subject, event, named(event.target, event.targetSeat))
    case 'blast': {
      const harm = event.damage > 0 ? ` for ${formatNumber(event.damage)} (${event.dice ?? 'its hit points'})` : ''
      return describeBlast(state, event) + harm
    }
    case 'save': {
      const result = does(event.passed ? 'saves' : 'fails to save')
      const why = bracketed([event.save, ...describeModifiers(event.modifiers)])
      return `${result} against ${commonNoun(event.against)}: ${does('needs')} ${event.needed}${why}, ${does('rolls')} ${event.roll}`
    }
    case 'wound':
      return describeWound(subject, event)
    case 'morale':
      return `${does(`checks morale ${describeTrigger(subject, event.trigger)}`)}: rolls ${event.roll} against ${event.morale} and ${event.passed ? 'holds' : 'breaks'}`
    case 'attempt': {
      const aim = event.attempt === 'grapple' ? 'grapple' : 'break free of'
      return `tries to ${aim} ${named(event.target)}: needs 1 or 2, rolls ${event.roll} and ${event.passed ? 'succeeds' : 'fails'}`
    }
    case 'boarding':
      return `and ${named(event.target)} fight across their decks: ${describeBoarding(state, event)}`
    case 'fall':
      return `falls ${feet(event.feet)}, to ${feet(event.altitude)}`
    case 'crash':
      return does(describeCrash(event))
    case 'change':
      return does(describeChange(subject, event.change))
        .replace(/\{(\w+)\}/, (_, verb: string) => does(verb))
        .replace('%', () => named(event.target ?? 0))
        .concat(event.why ? `: ${event.why}` : '')
  }
}

function describeHappening(state: Skirmish, happening: Happening): string {
  if (happening.kind === 'override' && 'chase' in happening.override) return 'The DM has the victors give chase.'
  if (happening.kind === 'override' && happening.override.pilot) {
    const { side } = itemAt(state.flyers, happening.flyer)
    return `The DM sets the pilot’s skill to ${happening.override.pilot} for ${midSentence(state.sideNames[side])}.`
  }
  if (happening.kind === 'end') return `${describeEnd(state, happening)}${describeDead(state)}.`
  const subject = subjectAt(state, happening)
  const isBody =
    happening.kind === 'fall' && happening.altitude > 0 && subject.fighter.hp === 0 && subject.fighter.character
  const name = isBody ? `${possessive(subject.name)} body` : subject.name
  const sentence =
    happening.kind === 'override'
      ? describeOverride(subject, happening.override)
      : `${capitalise(name)} ${predicateOf(state, happening)}`
  return /[.!?]$/.test(sentence) ? sentence : `${sentence}.`
}

/** `state` is the fight as the happening's round left it. */
export const eventOf = (state: Skirmish, happening: Happening): SkirmishEvent => ({
  round: state.round,
  ...happening,
  text: describeHappening(state, happening),
})
