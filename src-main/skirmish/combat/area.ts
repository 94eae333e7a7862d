// Breath, and spells that fill an area.
import type { Area } from '@shared/fleet/armament'
import { writeDice } from '@shared/notation/dice-expression'
import { distance, type Point } from '@shared/skirmish/geometry'
import type { Weapon } from '@shared/skirmish/profile'
import { headsOf, isFit, isTargetable, type Fighter } from '@shared/skirmish/state'
import { isShip } from '../flyer'
import type { Airspace } from '../round/airspace'
import { hovers, type Round, type Sortie } from '../round/round'
import { damagePerHullPoint, immunity } from './aim'
import { placeAt, type Approach } from './contact'
import type { Shot } from './shots'
import { rollDamage } from './strike'
import { saves } from './wounds'

/** A flyer is a point, caught if it is this near to the area. */
const MARGIN = 2.5
const SHARE_OF_GROUP_CAUGHT = 1 / 5
const MOVING_TARGET = { label: 'moving in the air', amount: 2 }

/** Whether a point lies in an area that starts at `origin` and runs the way from `from` to `to`. */
function isInside(
  { shape, length, width = 5, height }: Area,
  origin: Point,
  from: Point,
  to: Point,
  point: Point,
): boolean {
  const range = distance(origin, point)
  if (shape === 'ball') return range <= length / 2 + MARGIN
  const span = distance(from, to)
  if (span === 0) return range <= width / 2 + MARGIN

  const rise = point.z - origin.z
  const along =
    ((point.x - origin.x) * (to.x - from.x) + (point.y - origin.y) * (to.y - from.y) + rise * (to.z - from.z)) / span
  if (along < -MARGIN || along > length + MARGIN) return false
  const across = Math.sqrt(Math.max(0, range * range - along * along))
  const above = Math.abs(rise - (along * (to.z - from.z)) / span)
  if (height !== undefined && above > height / 2 + MARGIN) return false
  return across <= (shape === 'cone' ? (width * along) / length : width) / 2 + MARGIN
}

/** Everyone in a weapon's area at the moment when it is aimed at a foe. A breather is never in its own breath. */
export function caughtBy(weapon: Weapon, own: Sortie, foe: Sortie, moment: Approach, airspace: Airspace): Sortie[] {
  const { area } = weapon
  if (!area) return [foe]
  const [from, to] = [
    placeAt(own.course, moment.segment, moment.share),
    placeAt(foe.course, moment.segment, moment.share),
  ]
  const origin = weapon.fromAttacker ? from : to
  const extent = area.length + (area.width ?? 0)
  return airspace.near(origin, extent).filter((sortie) => {
    const { course, flyer } = sortie
    if (distance(course.start, origin) > course.length + extent || !isTargetable(flyer)) return false
    if (sortie === own && area.shape !== 'ball') return false
    return isInside(area, origin, from, to, placeAt(course, moment.segment, moment.share))
  })
}

function catchFighter(round: Round, shot: Shot, caught: Sortie, victim: Fighter, damage: number): void {
  const { flyer, fighter, arm } = shot
  const { weapon } = arm
  const target = caught.flyer
  const source = { flyer, fighter, harm: weapon }
  const dodges = weapon.kind === 'breath' && flyer.z > 0 && target.z > 0 && !hovers(caught) && !isShip(target)
  const modifiers = dodges ? [MOVING_TARGET] : []
  const { save } = weapon
  const canSave = save !== null && (victim.figures.kind !== 'hull' || weapon.kind === 'projector')
  const saved = canSave && saves(round, target, victim, { save, against: weapon.name, source, modifiers })

  const heads = weapon.area ? Math.ceil(headsOf(victim) * SHARE_OF_GROUP_CAUGHT) : shot.count
  target.provoked = true
  round.hits.push({
    source,
    target,
    victim,
    damage: (saved ? Math.floor(damage / 2) : damage) * (weapon.area ? heads : 1),
    heads,
    damagePerHullPoint: damagePerHullPoint(weapon),
    fire: weapon.fire,
    effect: saved ? null : weapon.effect,
    saved: canSave,
  })
}

/** Uses a weapon that needs no attack roll. */
export function blast(round: Round, own: Sortie, shot: Shot): void {
  const { flyer, fighter, arm, foe, victim, count } = shot
  const { weapon } = arm
  const source = { flyer, fighter, target: foe.flyer, harm: weapon }
  const undiced = weapon.effect ? 0 : fighter.hp
  const damage = weapon.damage ? rollDamage(round, source, weapon.damage, { times: count, index: 0 }) : undiced

  round.skirmish.lastAttackIn = round.number
  round.log?.add(flyer, fighter.seat, {
    kind: 'blast',
    weapon: weapon.name,
    target: foe.flyer.id,
    targetSeat: victim.seat,
    dice: weapon.damage && (count > 1 ? `${count} × ` : '') + writeDice(weapon.damage),
    damage,
  })
  for (const caught of caughtBy(weapon, own, foe, shot.moment, round.airspace)) {
    for (const each of weapon.area ? caught.flyer.fighters : [victim]) {
      if (isFit(each) && !immunity(weapon, each)) catchFighter(round, shot, caught, each, damage)
    }
  }
}
