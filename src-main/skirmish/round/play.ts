// One round: everyone flies at once, in ten segments; then come flight damage, falling and morale.
import { bySide } from '@shared/side'
import type { CharacterActions } from '@shared/skirmish/character-action'
import { distance } from '@shared/skirmish/geometry'
import { GRIDS, snap } from '@shared/skirmish/grid'
import { isSameMove, STAY, type Order } from '@shared/skirmish/order'
import { SEGMENTS } from '@shared/skirmish/rules'
import { bodyOf, isFighting, isFit, takesOrders, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { board } from '../combat/boarding'
import { breakFree } from '../combat/grapple'
import { dives } from '../combat/melee'
import { gaitFor } from '../flight/check-move'
import { Course } from '../flight/course'
import { Envelope, hazardsFor } from '../flight/envelope'
import { helmAfter } from '../flight/skyship'
import { Tracer } from '../flight/tracer'
import { comeToRest, hasQuirk, isShip, peopleOn, speedOf } from '../flyer'
import { noteDeckHeld } from '../goals/deeds'
import { subjectIn } from '../goals/figures'
import { Pilot } from '../pilot/pilot'
import { Radar } from '../radar'
import { Airspace } from './airspace'
import { followCarriers, landOnDeck, launch } from './decks'
import { checkEnding, ESCAPE_FEET, muster } from './ending'
import { applyFlightDamage, cripple, fall, forceDown, glideOf } from './falling'
import { checkMorale, surrender, withdraw } from './morale'
import type { RoundInPlay } from './round'
import { sortieOf, type Sortie } from './sortie'
import { fightSegments } from './segments'
import { abandonWrecks, keepsFlying, unseatRiders } from '../characters/aloft'
import { reportUnmade } from '../characters/attacks'
import { fightOnDeck, isHeld } from '../characters/deck-fight'
import { settleActions } from '../characters/declared'
import { homingOrder } from '../characters/homing'
import { skip } from '../characters/skip'
import { changeStations, leavePosts, stationChanges, stepAboard } from '../characters/stations'
import { characterNumbered } from '../characters/targets'
import { settleMagic } from '../magic/settle'
import { ROUNDS_PER_TURN } from '../../rules/spell-figures'
import { noteStandingOrder } from '../pilot/standing-orders'

const NO_ORDER: Order = { move: STAY }

/** A player's legal order for a flyer; or undefined, to leave it to the pilot. */
export type GivenOrders = (flyer: Flyer) => Order | undefined

function writeOrders(round: RoundInPlay, given: GivenOrders | undefined, actions: CharacterActions): Sortie[] {
  const { skirmish } = round
  const grid = GRIDS[skirmish.rules]
  const pilot = new Pilot(skirmish, round.dice, actions)
  const surprises = new Set<Flyer>()
  const written = new Map<Flyer, Order>()
  // Once optimised, `map` gives another kind of array, and V8 would compile the whole round again in mid-forecast.
  const sorties = Array.from(skirmish.flyers, (flyer) => {
    if (!takesOrders(flyer))
      return sortieOf(
        flyer,
        NO_ORDER,
        new Course(grid, flyer, flyer.condition === 'gliding' ? glideOf(flyer, grid) : STAY),
        actions,
      )
    const plan = pilot.planFor(flyer)
    const order = given?.(flyer)
    const homing = order
      ? undefined
      : homingOrder(skirmish, flyer, actions, (ship) => given?.(ship) ?? pilot.planFor(ship).order)
    if (homing) return sortieOf(flyer, homing, new Course(grid, flyer, homing.move), actions)
    if (!order) return sortieOf(flyer, plan.order, plan.course, actions)
    written.set(flyer, order)
    if (!isSameMove(order.move, plan.order.move)) surprises.add(flyer)
    return sortieOf(flyer, order, new Course(grid, flyer, order.move), actions)
  })
  for (const flyer of skirmish.flyers) {
    flyer.unpredictable = surprises.has(flyer)
    noteStandingOrder(flyer, written.get(flyer))
  }
  return sorties
}

function takeOff(round: RoundInPlay): void {
  const { skirmish } = round
  for (const sortie of round.sorties) {
    const { flyer, order } = sortie
    if (order.action === 'withdraw') withdraw(round, flyer)
    if (order.action === 'surrender') {
      surrender(round, flyer)
      sortie.course = new Course(GRIDS[skirmish.rules], flyer, STAY)
    }
    if (flyer.condition === 'landed' && order.move.climb > 0) flyer.condition = 'flying'
    if (flyer.condition === 'flying') hazardsFor(skirmish, flyer)?.beforeFlight(round, sortie)
    if (flyer.carrier !== null) sortie.course = round.sortieOf(flyer.carrier).course
    else if (flyer.condition === 'flying' || flyer.condition === 'gliding') {
      const { move, finish } = sortie.course
      const { reason } = order
      round.log?.add(flyer, 0, {
        kind: 'move',
        move,
        altitude: finish.z,
        diving: dives(sortie),
        ...(reason && { reason }),
      })
    }
  }
}

function headingChangesMade(round: RoundInPlay, { flyer, course }: Sortie): number {
  const envelope = new Envelope(round.skirmish, flyer)
  const { turning } = gaitFor(envelope, envelope.speeds(0), course.move).gait
  return turning.allowance === 0 ? 0 : new Tracer(envelope.grid, flyer).follow(course.move.legs, turning).turned
}

function arrive(round: RoundInPlay, sortie: Sortie): void {
  const { flyer, order, course } = sortie
  flyer.target = order.action === 'land' ? null : (order.target ?? null)
  if (flyer.carrier !== null) return
  if (isShip(flyer)) flyer.helm = helmAfter(flyer, headingChangesMade(round, sortie))
  flyer.speed = Math.max(course.run, -course.move.climb)
  const { finish, end } = course
  // A round on the spot stands for the step between two turns, or a hoverer could turn only once.
  flyer.sinceTurn = course.run === 0 ? Math.max(1, end.sinceTurn) : end.sinceTurn
  if (course.move.legs.length === 0 && course.move.climb === 0) return

  const { x, y } = snap(end.grid, finish)
  flyer.x = x
  flyer.y = y
  flyer.z = Math.round(finish.z)
  flyer.heading = course.heading
  flyer.weave = end.weave
}

/** A weak flyer must land to rest after 2 to 5 turns, each as likely. */
function isTired(round: RoundInPlay, flyer: Flyer): boolean {
  const turns = round.number / ROUNDS_PER_TURN
  if (!Number.isInteger(turns) || turns < 2 || !hasQuirk(flyer, 'weakFlyer')) return false
  return turns >= 5 || round.roll(flyer, bodyOf(flyer), { purpose: 'tire', needs: 2 }, 1, 6 - turns) === 1
}

/** A ship is not given up while someone who has left it is still in the fight, and may come back. */
function isUnmanned(skirmish: Skirmish, ship: Flyer): boolean {
  if (ship.fighters.length === 1 || peopleOn(ship).length > 0) return false
  return !ship.fighters.some(({ character }) => {
    const away = character?.left && !character.boarder ? characterNumbered(skirmish, character.number) : undefined
    return away && isFit(away.fighter) && takesOrders(away.flyer)
  })
}

function sufferDamage(round: RoundInPlay, { flyer, wounded, inMelee, couldMove }: Sortie): void {
  if (inMelee) unseatRiders(round, flyer)
  if (wounded) applyFlightDamage(round, flyer)
  if (!keepsFlying(round, flyer)) cripple(round, flyer)
  if (flyer.condition === 'emplaced') {
    if (isUnmanned(round.skirmish, flyer)) surrender(round, flyer, { change: 'unmanned' })
  } else if (flyer.condition === 'gliding' || flyer.condition === 'flying') {
    if (flyer.z === 0) {
      flyer.condition = flyer.condition === 'gliding' ? 'grounded' : 'landed'
      comeToRest(flyer)
      round.note(flyer, 'lands')
    } else if (!isShip(flyer)) {
      if (flyer.condition === 'flying' && isTired(round, flyer)) forceDown(round, flyer, 'tires')
    } else if (isUnmanned(round.skirmish, flyer)) surrender(round, flyer, { change: 'unmanned' })
    else if (couldMove && speedOf(flyer) === 0) round.note(flyer, 'adrift')
  }
}

/** Ruling: however far off it is, the subject of a foe's goal cannot shake off a faster flyer. */
const isDogged = (skirmish: Skirmish, flyer: Flyer, radar: Radar): boolean =>
  skirmish.goal?.side !== flyer.side &&
  subjectIn(skirmish)?.flyer === flyer &&
  radar.foesOf(flyer).some((foe) => speedOf(foe) > speedOf(flyer))

function letEscape(round: RoundInPlay): void {
  const radar = new Radar(round.skirmish)
  for (const flyer of round.skirmish.flyers) {
    if (!flyer.withdrawing || flyer.condition !== 'flying') continue
    // There is no running from a foe on its own deck.
    if (isHeld(flyer)) continue
    if (radar.nearestFoe(flyer, (foe) => distance(flyer, foe) < ESCAPE_FEET)) continue
    if (isDogged(round.skirmish, flyer, radar)) continue
    flyer.condition = 'escaped'
    round.note(flyer, 'escapes')
  }
}

/** Plays the next round. Every order is written before anything changes. */
export function playRound(round: RoundInPlay, given?: GivenOrders, declared: CharacterActions = {}): void {
  const { skirmish } = round
  const actions = settleActions(skirmish, declared, ({ flyer, fighter }, { kind }, why) =>
    skip(round, flyer, fighter, kind, why),
  )
  round.airspace = new Airspace(writeOrders(round, given, actions))
  skirmish.round++
  leavePosts(round, actions)
  takeOff(round)
  fightSegments(round)

  round.segment = SEGMENTS + 1
  for (const sortie of round.sorties) fightOnDeck(round, sortie)
  noteDeckHeld(round)
  reportUnmade(round)
  const movers = stationChanges(round, actions)
  for (const sortie of round.sorties) arrive(round, sortie)
  followCarriers(round)
  changeStations(round, movers, actions)
  for (const { flyer, order } of round.sorties) if (order.action === 'breakFree') breakFree(round, flyer)
  for (const sortie of round.sorties) {
    const { flyer, order } = sortie
    hazardsFor(skirmish, flyer)?.afterFlight(round, sortie)
    if (flyer.grapple?.holder && isShip(flyer)) board(round, flyer)
    if (order.action === 'launch') launch(round, flyer)
    if (order.action === 'land' && order.target !== undefined) landOnDeck(round, sortie, round.sortieOf(order.target))
  }
  stepAboard(round)
  settleMagic(round)
  for (const sortie of round.sorties) sufferDamage(round, sortie)
  abandonWrecks(round)
  for (const flyer of skirmish.flyers)
    if (flyer.condition === 'falling') fall(round, flyer, hazardsFor(skirmish, flyer))

  const counts = muster(skirmish)
  const halfOut = bySide((side) => 2 * counts[side].fighting <= counts[side].flyers)
  // Nobody runs from a foe that is already beaten.
  if (counts.a.fighting > 0 && counts.b.fighting > 0) {
    for (const flyer of skirmish.flyers) if (isFighting(flyer)) checkMorale(round, flyer, halfOut)
  }
  letEscape(round)
  followCarriers(round)
  checkEnding(round)
}
