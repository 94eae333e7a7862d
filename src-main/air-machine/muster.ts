import type { Unit, Vessel } from '@shared/fleet/unit'
import { currentHull, fitAboard, fitInUnit } from '@shared/fleet/vessels'
import { troopsOf, type RatedTroops, type Troops } from '../war-machine/force'

/** Read from the full complement, so that a mount which loses its rider does not start to fight. */
export const fightsItself = (unit: Unit): boolean =>
  unit.kind === 'creature' && (unit.fights ?? unit.aboard.every(({ count }) => count === 0))

function creatureTroops(unit: Unit): Troops[] {
  if (unit.kind !== 'creature' || !fightsItself(unit)) return []
  const { hd, ac, airSpeed, count } = unit
  return [troopsOf({ hd, level: 0, officer: false, ac, move: airSpeed, traits: ['flies'] }, count)]
}

/** Those who fight, as the War Machine sees them. Handlers belong to neither force. */
export function musterForce(units: readonly Unit[], role: 'crew' | 'marine'): RatedTroops {
  const force: Troops[] = []
  for (const unit of units) {
    if (role === 'crew') force.push(...creatureTroops(unit))
    unit.aboard.forEach((group, index) => {
      if (group.role === role) force.push(troopsOf(group, fitInUnit(unit, index)))
    })
  }
  return force.filter(({ count }) => count > 0)
}

/** The fighters that one such vessel brings, itself included. */
export const fightersPerVessel = (unit: Unit, vessel: Vessel): number =>
  unit.aboard.reduce(
    (fighters, { role }, index) => fighters + (role === 'handler' ? 0 : fitAboard(unit, vessel, index)),
    fightsItself(unit) ? 1 : 0,
  )

export interface FleetStrength {
  readonly vessels: number
  readonly hull: number
  readonly fighters: number
  /** Everyone aboard who is on their feet, handlers too. */
  readonly people: number
}

export function strengthOf({ units }: { readonly units: readonly Unit[] }): FleetStrength {
  const strength = { vessels: 0, hull: 0, fighters: 0, people: 0 }
  for (const unit of units) {
    strength.vessels += unit.count
    strength.hull += currentHull(unit)
    if (fightsItself(unit)) strength.fighters += unit.count
    unit.aboard.forEach(({ role }, index) => {
      const fit = fitInUnit(unit, index)
      strength.people += fit
      if (role !== 'handler') strength.fighters += fit
    })
  }
  return strength
}
