// The chances of grappling, boarding and breaking free, as a preview lists them.
import { sumOf } from '@shared/lists'
import type { AttemptProspect } from '@shared/skirmish/preview'
import type { Flyer, Skirmish } from '@shared/skirmish/state'
import { countOf, formatSigned } from '@shared/wording'
import { clamp, range } from 'es-toolkit'
import { isAtBay } from './characters/deck-fight'
import { boardersOn, boardingEdge, ROUNDS_PER_ROLL } from './combat/boarding'
import { CHANCES_IN_SIX, GRAPPLING_FEET, grappleObstacle, partnerOf, wantsGrapple } from './combat/grapple'
import { isShip } from './flyer'
import type { AttackPlan, Sortie } from './round/sortie'

const ON_A_D6 = { detail: `needs ${CHANCES_IN_SIX} or less on a d6`, chance: CHANCES_IN_SIX / 6 }

/** Of one d100 with an edge beating another. */
const chanceToBeat = (edge: number): number => sumOf(range(100), (below) => clamp(below + edge, 0, 100)) / 100 ** 2

function boarding(state: Skirmish, ship: Flyer, foe: Flyer): AttemptProspect {
  const label = 'Win the boarding'
  if ([ship, foe].some(isAtBay)) return { label, detail: 'is fought blow by blow' }
  if (boardersOn(foe) === 0) return { label, detail: 'nobody defends the deck', chance: 1 }
  const fought = Math.max(...[ship, foe].map(({ grapple }) => grapple?.boardingRounds ?? 0))
  const wait = countOf(ROUNDS_PER_ROLL - (fought % ROUNDS_PER_ROLL), 'round')
  const edge = boardingEdge(state, ship, foe)
  return { label: `${label} roll`, detail: `d100 at ${formatSigned(edge)}, after ${wait}`, chance: chanceToBeat(edge) }
}

/** A creature grapples by hitting, so its chance is among its attacks. */
export function attemptsOf(state: Skirmish, { flyer, order }: Sortie, plans: readonly AttackPlan[]): AttemptProspect[] {
  const partner = partnerOf(state, flyer)
  if (partner && order.action === 'breakFree') {
    const letsGo = !isShip(flyer) && flyer.grapple?.holder
    return [{ label: 'Break free', ...(letsGo ? { detail: 'it need only let go', chance: 1 } : ON_A_D6) }]
  }
  if (partner) return order.action === 'board' ? [boarding(state, flyer, partner)] : []

  const plan = plans.find(({ striker }) => !striker)
  if (!plan || !isShip(flyer) || !wantsGrapple(order) || grappleObstacle(flyer, plan.foe.flyer)) return []
  const unmet = { detail: `it would not come within ${GRAPPLING_FEET} feet` }
  return [
    { label: 'Grapple', ...(plan.passSegment === undefined ? unmet : ON_A_D6) },
    ...(order.action === 'board' ? [boarding(state, flyer, plan.foe.flyer)] : []),
  ]
}
