import { SEGMENTS } from '@shared/skirmish/rules'
import { bodyOf, isTargetable, takesOrders, type Flyer } from '@shared/skirmish/state'
import { contactSegment, MUTUAL_REACH, REACH } from '../combat/contact'
import { GRAPPLING_FEET, throwGrapnels, wantsGrapple } from '../combat/grapple'
import { fight, ram } from '../combat/melee'
import { aimedAgain, plannedShots, shoot } from '../combat/shooting'
import type { Shot } from '../combat/shots'
import { landHits } from '../combat/wounds'
import { isShip } from '../flyer'
import type { Round, Sortie } from './round'

interface Pass {
  readonly own: Sortie
  readonly foe: Sortie
}

interface Attacks {
  readonly shots: Shot[]
  readonly passes: Pass[]
}

/** By segment. Most segments have nothing in them. */
type Timetable = (Attacks | undefined)[]

const canAct = (flyer: Flyer): boolean => takesOrders(flyer) && bodyOf(flyer).hp > 0

/** Launching and landing take the whole round. */
export const isAttacking = ({ order }: Sortie): boolean =>
  order.target !== undefined && order.action !== 'land' && order.action !== 'launch'

/** The segment in which a creature makes its pass, or a ship its attempt to ram or grapple. */
export function passSegment(own: Sortie, foe: Sortie, earliest = 1): number | undefined {
  const { flyer, order, course } = own
  const reach = foe.order.target === flyer.id ? MUTUAL_REACH : REACH
  if (order.pass === null && !isShip(flyer)) return undefined
  if (!isShip(flyer)) return contactSegment(course, foe.course, reach, own.passesOnlyAtEnd ? SEGMENTS : earliest)
  if (wantsGrapple(order)) return contactSegment(course, foe.course, GRAPPLING_FEET, earliest)
  return order.action === 'ram' ? contactSegment(course, foe.course, reach, earliest) : undefined
}

const slotAt = (timetable: Timetable, segment: number): Attacks => (timetable[segment] ??= { shots: [], passes: [] })

function foeOf(round: Round, own: Sortie): Sortie | undefined {
  return own.order.target === undefined || !isAttacking(own) ? undefined : round.sortieOf(own.order.target)
}

function timetableOf(round: Round): Timetable {
  const timetable: Timetable = []
  for (const own of round.sorties) {
    const foe = foeOf(round, own)
    if (!foe) continue
    const segment = passSegment(own, foe)
    if (segment !== undefined) slotAt(timetable, segment).passes.push({ own, foe })
    const willPass = segment !== undefined && !isShip(own.flyer)
    for (const shot of plannedShots(round.number, own, round.airspace, willPass))
      slotAt(timetable, shot.moment.segment).shots.push(shot)
  }
  return timetable
}

/** A grapple stops two flyers short, so the later attacks by them and on them are timed again. */
function retime(round: Round, timetable: Timetable): void {
  const next = round.segment + 1
  const isUpset = (own: Sortie, foe: Sortie): boolean => round.halted.includes(own) || round.halted.includes(foe)
  const passed = new Set(timetable.slice(0, next).flatMap((slot) => slot?.passes.map(({ own }) => own) ?? []))
  for (const slot of timetable.splice(next)) {
    for (const shot of slot?.shots ?? []) {
      const timed = isUpset(round.sortieOf(shot.flyer.id), shot.foe) ? aimedAgain(round, shot) : shot
      if (timed) slotAt(timetable, timed.moment.segment).shots.push(timed)
    }
  }
  for (const own of round.sorties) {
    const foe = passed.has(own) ? undefined : foeOf(round, own)
    const segment = foe && passSegment(own, foe, next)
    if (foe && segment !== undefined) slotAt(timetable, segment).passes.push({ own, foe })
  }
  round.halted = []
}

function fightSegment(round: Round, { shots, passes }: Attacks): void {
  for (const shot of shots) if (canAct(shot.flyer)) shoot(round, shot)

  const made: Pass[] = []
  for (const pass of passes) {
    const { own, foe } = pass
    if (!canAct(own.flyer) || !isTargetable(foe.flyer)) continue
    if (!isShip(own.flyer)) {
      if (fight(round, own, foe, 'pass')) made.push(pass)
    } else if (own.order.action === 'ram') ram(round, own, foe)
    else throwGrapnels(round, own, foe)
  }
  for (const { own, foe } of made) if (canAct(foe.flyer)) fight(round, foe, own, 'strikeBack')
  landHits(round)
}

/** Every attack of the round, in order of time. */
export function fightSegments(round: Round): void {
  const timetable = timetableOf(round)
  for (round.segment = 1; round.segment <= SEGMENTS; round.segment++) {
    const attacks = timetable[round.segment]
    if (attacks) fightSegment(round, attacks)
    if (round.halted.length > 0 && round.segment < SEGMENTS) retime(round, timetable)
  }
}
