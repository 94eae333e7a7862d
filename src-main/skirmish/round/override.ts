import { InputError } from '@shared/input-error'
import { STATION_NAMES, type Station } from '@shared/skirmish/character-action'
import { wrapHeading } from '@shared/skirmish/geometry'
import { GRIDS, snap, snapHeading } from '@shared/skirmish/grid'
import { altitudeIn, conditionsOpenTo, type Override } from '@shared/skirmish/input'
import {
  bodyOf,
  CONDITION_NAMES,
  isGroundPiece,
  type Condition,
  type Fighter,
  type Flyer,
} from '@shared/skirmish/state'
import { midSentence } from '@shared/wording'
import { clamp } from 'es-toolkit'
import { setStation } from '../characters/move'
import { release } from '../combat/grapple'
import { comeToRest, flyerWithId, isShip, nameOf } from '../flyer'
import { followCarriers } from './decks'
import { checkEnding, giveChase } from './ending'
import { applyFlightDamage } from './falling'
import type { RoundInPlay } from './round'

const ON_THE_GROUND: readonly Condition[] = ['landed', 'emplaced', 'grounded', 'dead']

function setCondition(round: RoundInPlay, flyer: Flyer, condition: NonNullable<Override['condition']>): void {
  const body = bodyOf(flyer)
  if (!conditionsOpenTo(flyer).includes(condition))
    throw new InputError(`${flyer.name} cannot be ${CONDITION_NAMES[condition]}`)
  if (condition === 'dead') body.hp = 0
  else if (body.hp === 0 && condition !== 'falling') {
    throw new InputError(`${flyer.name} has no hit points left: give it some as well`)
  }
  release(round.skirmish, flyer)
  flyer.condition = condition
  flyer.crippled = condition !== 'flying' && condition !== 'landed' && condition !== 'emplaced'
  flyer.carrier = null
  flyer.fallen = 0
  if (!ON_THE_GROUND.includes(condition)) return
  flyer.z = 0
  comeToRest(flyer)
}

function overrideStation(flyer: Flyer, fighter: Fighter, station: Station): void {
  const { character, figures } = fighter
  if (!character) throw new InputError('Only a named character has a station')
  if (!isShip(flyer))
    throw new InputError(`${figures.name} cannot be ${STATION_NAMES[station]} on ${midSentence(flyer.name)}`)
  setStation(fighter, station)
}

function endEffect(flyer: Flyer, fighter: Fighter, name: string): void {
  const others = fighter.effects.filter((effect) => effect.name !== name)
  if (others.length === fighter.effects.length) throw new InputError(`${nameOf(flyer, fighter)} is not under ${name}`)
  fighter.effects = others
}

/** The DM's word stands: a condition that it sets is not second-guessed by the rules for damage. */
export function applyOverride(round: RoundInPlay, override: Override): void {
  const { skirmish } = round
  const { seat = 0, hpChange, place, condition, withdrawing, fatigued } = override
  const flyer = flyerWithId(skirmish, override.flyer)
  const fighter = flyer.fighters[seat]
  if (!fighter || fighter.character?.left) throw new InputError(`${flyer.name} has nobody in seat ${seat}`)
  const hp = hpChange === undefined ? override.hp : clamp((override.hp ?? fighter.hp) + hpChange, 0, fighter.fullHp)
  if (hp !== undefined && hp > fighter.fullHp) {
    throw new InputError(`${fighter.figures.name} has at most ${fighter.fullHp} hit points, not ${hp}`)
  }
  round.log?.add(flyer, seat, { kind: 'override', override: { ...override, ...(hp !== undefined && { hp }) } })

  if (withdrawing && isGroundPiece(flyer)) throw new InputError(`${flyer.name} cannot withdraw`)
  if (override.pilot) skirmish.pilots = { ...skirmish.pilots, [flyer.side]: override.pilot }
  if (override.chase) giveChase(skirmish)
  if (override.station) overrideStation(flyer, fighter, override.station)
  if (override.endEffect !== undefined) endEffect(flyer, fighter, override.endEffect)

  const wasHurt = hp !== undefined && seat === 0 && hp < fighter.hp
  const wasRaised = hp !== undefined && seat === 0 && hp > 0 && flyer.condition === 'dead'
  fighter.hp = hp ?? fighter.hp
  flyer.withdrawing = withdrawing ?? flyer.withdrawing
  flyer.fatigued = fatigued ?? flyer.fatigued
  if (condition) setCondition(round, flyer, condition)
  else if (wasRaised) setCondition(round, flyer, isGroundPiece(flyer) ? 'emplaced' : 'grounded')
  else if (wasHurt) applyFlightDamage(round, flyer)

  if (place && isGroundPiece(flyer)) {
    release(skirmish, flyer)
    Object.assign(flyer, { x: place.x, y: place.y, heading: wrapHeading(place.heading) })
  } else if (place) {
    const grid = GRIDS[skirmish.rules]
    if (place.z > skirmish.ceiling)
      throw new InputError(`The ceiling is ${skirmish.ceiling} feet, so ${place.z} is too high`)
    if (flyer.condition === 'aboard' || (flyer.condition === 'landed' && place.z > 0))
      setCondition(round, flyer, 'flying')
    release(skirmish, flyer)
    const z = ON_THE_GROUND.includes(flyer.condition) ? 0 : place.z
    Object.assign(flyer, snap(grid, place), { z, heading: snapHeading(grid, place.heading) })
  }
  flyer.z = altitudeIn(condition, flyer.z)
  followCarriers(round)
  // Before the first round, a side that starts on the ground has not yet had its chance to take off.
  if (skirmish.round > 0) checkEnding(round)
}
