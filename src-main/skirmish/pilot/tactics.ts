// What the pilot does about a foe, given the course that it expects the foe to fly.
import { distance } from '@shared/skirmish/geometry'
import { STAY, type Move, type Order } from '@shared/skirmish/order'
import type { FighterFigures } from '@shared/skirmish/profile'
import { bodyOf, isFit, isGroundPiece, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { boardingEdge } from '../combat/boarding'
import { constricts, GRAPPLING_FEET, grappleObstacle } from '../combat/grapple'
import type { Course } from '../flight/course'
import type { Envelope } from '../flight/envelope'
import { damageOf, hasQuirk, isShip, speedOf } from '../flyer'
import { actionsOpenTo } from '../round/check-order'
import { ESCAPE_FEET } from '../round/ending'
import { wingLimits } from '../round/falling'
import { canHover, closeWith, flee, intercept, loiter, standOff } from './flying'
import { keepStation } from './formation'
import { isNovice, isPatient, isUnreadable } from './reading'
import type { Survey } from './survey'
import { bestRange, canBoard, canMelee, heaviestPass, spellRangeOn, usableArms } from './threat'

/** The lead in a boarding action at which a ship seeks one, or shuns one. */
export const BOARDING_EDGE = 15
/** A demon drags down only prey that is within three rounds of the ground. */
const DRAGGING_HEIGHT = 900
/** Feet kept from a foe by one who will neither close nor shoot. */
const ARMS_LENGTH = 240

export interface Pursuit {
  readonly survey: Survey
  readonly envelope: Envelope
  readonly foe: Flyer
  readonly expected: Course
  /** How near the two must come for a pass. */
  readonly reach: number
  /** How many fly in formation against this foe, and the course of their leader if that is another. */
  readonly pack: { readonly size: number; readonly leader?: Course }
}

const hasRider = (flyer: Flyer, test: (figures: FighterFigures) => boolean): boolean =>
  flyer.fighters.some((rider) => rider.seat > 0 && isFit(rider) && test(rider.figures))

const hasLooseRider = (flyer: Flyer): boolean => hasRider(flyer, ({ unstrapped }) => unstrapped)

const shareLeft = (flyer: Flyer): number => bodyOf(flyer).hp / bodyOf(flyer).fullHp

/** A mount that is losing carries a named rider away if one more pass could drop them both from the sky. */
function mustSaveRider(flyer: Flyer, foe: Flyer): boolean {
  if (shareLeft(flyer) >= shareLeft(foe) || !hasRider(flyer, ({ kind }) => kind === 'character')) return false
  const body = bodyOf(flyer)
  return damageOf(body) + heaviestPass(foe) > Math.min(body.fullHp - 1, wingLimits(flyer).glides)
}

/** Those who shoot better than they bite keep their distance, as does a mount whose rider would fall in a melee. */
export function prefersRange(flyer: Flyer, foe: Flyer, holdsChargesBack = false): boolean {
  const usable = usableArms(flyer, foe)
  const arms = holdsChargesBack ? usable.filter(({ arm }) => arm.charges === null) : usable
  if (arms.length === 0) return false
  if (!canMelee(flyer, foe) || hasLooseRider(flyer)) return true
  return arms.some(({ fighter, arm }) => fighter.seat === 0 && arm.weapon.kind !== 'breath')
}

/** Formation is for those who will close to melee, against a moving foe that cannot catch them all in one blast. */
export const suitsFormation = (flyer: Flyer, foe: Flyer): boolean =>
  !isShip(flyer) &&
  flyer.condition === 'flying' &&
  !flyer.grapple &&
  foe.speed > 0 &&
  !mustSaveRider(flyer, foe) &&
  !prefersRange(flyer, foe) &&
  !usableArms(foe, flyer).some(({ arm }) => arm.weapon.area)

function runAt({ survey: { skirmish }, envelope, foe, expected }: Pursuit, reach: number): Move {
  const { flyer } = envelope
  const usesHeight = isUnreadable(skirmish, foe) ? isPatient(skirmish, flyer) : !isNovice(skirmish, flyer)
  return intercept(envelope, expected, reach, usesHeight) ?? closeWith(envelope, expected, usesHeight)
}

function meleeMove(engagement: Pursuit): Move {
  const { survey, envelope, foe, reach, pack } = engagement
  const { flyer } = envelope
  if (pack.leader) return keepStation(envelope, pack.leader)
  const apart = distance(flyer, foe)
  if (foe.speed === 0 && apart <= reach && canHover(envelope)) return loiter(envelope, foe)
  const isNear = foe.speed > 0 && apart < 2 * speedOf(flyer) + speedOf(foe)
  const mustGuess = isNear && isUnreadable(survey.skirmish, foe) && !isNovice(survey.skirmish, flyer)
  return mustGuess ? survey.hedgeAgainst(envelope, foe, pack.size) : runAt(engagement, reach)
}

/** What the pilot may not do with a player's character. */
interface Restraints {
  readonly holdsChargesBack: boolean
  readonly shunsMelee: boolean
  readonly mayLeave: boolean
}

export function creatureOrder(engagement: Pursuit, { holdsChargesBack, shunsMelee, mayLeave }: Restraints): Order {
  const { envelope, foe, expected } = engagement
  const { flyer } = envelope
  if (mayLeave && mustSaveRider(flyer, foe)) return { move: flee(envelope, foe), action: 'withdraw' }
  if (shunsMelee) return { move: standOff(envelope, expected, bestRange(flyer, foe) ?? ARMS_LENGTH), target: foe.id }
  const range = prefersRange(flyer, foe, holdsChargesBack) ? bestRange(flyer, foe) : undefined
  if (range !== undefined) {
    return { move: standOff(envelope, expected, range), target: foe.id, ...(hasLooseRider(flyer) && { pass: null }) }
  }
  const order: Order = { move: meleeMove(engagement), target: foe.id }
  const dragsDown = hasQuirk(flyer, 'dragsDown') && flyer.z <= DRAGGING_HEIGHT && !grappleObstacle(flyer, foe)
  return dragsDown ? { ...order, action: 'grapple' } : order
}

/** A ship boards if it has the better fighters, rams if it can, and otherwise lies off at its guns' best range. With `second` null, it keeps its spare guns loaded. */
export function shipOrder(engagement: Pursuit, second: Flyer | null | undefined): Order {
  const { survey, envelope, foe, expected, reach } = engagement
  const { skirmish } = survey
  const { flyer } = envelope
  const targets = { target: foe.id, ...(second !== undefined && { secondTarget: second?.id ?? null }) }
  const range = bestRange(flyer, foe)

  const canGrapple = canBoard(flyer, foe) && !grappleObstacle(flyer, foe)
  if (canGrapple && (range === undefined || boardingEdge(skirmish, flyer, foe) >= BOARDING_EDGE)) {
    return { move: runAt(engagement, GRAPPLING_FEET), ...targets, action: 'board' }
  }
  if (
    actionsOpenTo(flyer).includes('ram') &&
    speedOf(flyer) > 0 &&
    !isGroundPiece(foe) &&
    ((isShip(foe) && !isNovice(skirmish, flyer)) || range === undefined)
  ) {
    const move = runAt(engagement, reach)
    return { move, ...targets, ...(move.legs.some(({ steps }) => steps > 0) && { action: 'ram' }) }
  }
  return {
    move: standOff(envelope, expected, range ?? spellRangeOn(skirmish, flyer, foe) ?? GRAPPLING_FEET),
    ...targets,
  }
}

/** With nobody that it can hurt it runs, and gives up the fight once it is clear. */
export function retreatOrder(envelope: Envelope, threat: Flyer | undefined, mayLeave: boolean): Order {
  const { flyer } = envelope
  if (!threat) return { move: loiter(envelope, flyer) }
  const isClear = mayLeave && !flyer.withdrawing && distance(flyer, threat) >= ESCAPE_FEET
  return { move: flee(envelope, threat), ...(isClear && { action: 'withdraw' }) }
}

export function grappledOrder(skirmish: Skirmish, flyer: Flyer, partner: Flyer): Order {
  const order = { move: STAY, target: partner.id }
  if (isShip(flyer)) {
    const boards = canBoard(flyer, partner) && boardingEdge(skirmish, flyer, partner) > -BOARDING_EDGE
    return { ...order, action: boards ? 'board' : 'breakFree' }
  }
  const holdsOn = flyer.grapple?.holder && (hasQuirk(flyer, 'dragsDown') || constricts(flyer))
  return holdsOn ? order : { ...order, action: 'breakFree' }
}
