import { fullHull, type Vessel } from '@shared/fleet/unit'
import { exactDamageOf, vesselsOf } from '@shared/fleet/vessels'
import { InputError } from '@shared/input-error'
import { groupBy, itemAt } from '@shared/lists'
import { foeOf } from '@shared/side'
import { GRIDS, snap, snapHeading } from '@shared/skirmish/grid'
import type { Place, Setup, Squadron } from '@shared/skirmish/setup'
import type { Fighter, Flyer, Skirmish } from '@shared/skirmish/state'
import { seededDice } from '../../dice/dice'
import { usualBombs } from '../combat/bombing'
import { emplace, isShip, speedOf } from '../flyer'
import { startGoal } from '../goals/start'
import { isTooHurtToFly } from '../round/falling'
import { triggersMet } from '../round/morale'
import { designOf, type Design } from './design'
import type { Recruit } from './fighters'
import { averageHitPoints, diceForHitPoints } from '../../party/hit-points'
import { statisticsOf } from './statistics'
import { freshFlyer } from './fresh-flyer'
import { groundLinesOf } from './ground-line'

const FEET_BETWEEN_FLYERS = 60

/** One flyer of the set-up. Its index among them all is its id. */
export interface SkirmishEntrant {
  readonly squadron: Squadron
  readonly squadronIndex: number
  readonly member: number
  readonly vessel: Vessel
  readonly vesselIndex: number
}

export const entrantsOf = ({ squadrons }: Setup): SkirmishEntrant[] =>
  squadrons.flatMap((squadron, squadronIndex) =>
    vesselsOf(squadron.unit)
      .flatMap((vessel, vesselIndex) => Array.from({ length: vessel.count }, () => ({ vessel, vesselIndex })))
      .map((which, member) => ({ squadron, squadronIndex, member, ...which })),
  )

/** Its vessel's name; that of the character who flies a device; or its unit's, numbered if there are several. */
function namesOf(entrants: readonly SkirmishEntrant[]): Map<SkirmishEntrant, string> {
  const plainName = ({ squadron: { unit }, vessel }: SkirmishEntrant): string =>
    vessel.name ?? (unit.skirmish?.device && vessel.characters[0]?.name) ?? unit.name
  return new Map(
    groupBy(entrants, plainName).flatMap((alike) =>
      alike.map((entrant, index) => [entrant, plainName(entrant) + (alike.length > 1 ? ` ${index + 1}` : '')] as const),
    ),
  )
}

/** Two facing lines. The second is the first turned half round, so that neither is favoured by the grid. */
function linesOf(
  { rules, altitude, separation, perRank = Infinity }: Setup,
  entrants: readonly SkirmishEntrant[],
): Map<SkirmishEntrant, Place> {
  const inLine = entrants.filter(({ squadron }) => squadron.carrier === undefined && !squadron.ground)
  const pieces = entrants.flatMap((entrant) => {
    const { side, ground } = entrant.squadron
    return ground ? { entrant, side, kind: ground } : []
  })
  const lines = new Map(
    groupBy(inLine, ({ squadron }) => squadron.side).flatMap((line) =>
      line.map((entrant, index) => {
        const facesRight = entrant.squadron.side === 'a'
        const width = Math.min(perRank, line.length)
        const { x, y } = snap(GRIDS[rules], {
          x: -separation / 2 - Math.floor(index / width) * FEET_BETWEEN_FLYERS,
          y: ((index % width) - (width - 1) / 2) * FEET_BETWEEN_FLYERS,
        })
        const place = facesRight ? { x, y, z: altitude, heading: 0 } : { x: -x, y: -y, z: altitude, heading: 180 }
        return [entrant, place] as const
      }),
    ),
  )
  for (const [{ entrant }, place] of groundLinesOf(pieces, separation)) lines.set(entrant, place)
  return lines
}

function carrierOf(entrants: readonly SkirmishEntrant[], { squadron }: SkirmishEntrant): number | null {
  if (squadron.carrier === undefined) return null
  const id = entrants.findIndex(({ squadronIndex }) => squadronIndex === squadron.carrier)
  const carrier = entrants[id]?.squadron
  if (
    squadron.unit.kind === 'creature' &&
    carrier?.unit.kind === 'ship' &&
    !carrier.ground &&
    carrier.side === squadron.side
  )
    return id
  throw new InputError(
    `${squadron.unit.name} cannot start on deck: only a creature can, and only on a ship of its own side`,
  )
}

function fighterOf(
  setup: Setup,
  id: number,
  seat: number,
  { figures, arms, hitPoints, heads, currentHp = Infinity, character }: Recruit,
  nextNumber: () => number,
): Fighter {
  const isRolled = setup.rolledHitPoints && heads === 1 && hitPoints.dice > 0
  const rolled = (): number => seededDice(setup.seed).roll(...diceForHitPoints(hitPoints), [id, seat, 'hp'])
  const hpEach = isRolled ? Math.max(1, rolled() + hitPoints.plus) : averageHitPoints(hitPoints)
  return {
    figures,
    seat,
    hp: Math.min(hpEach * heads, currentHp),
    fullHp: hpEach * heads,
    hpEach,
    splinters: 0,
    arms: arms.map(({ weapon, pieces, charges }) => ({ weapon, charges, readyIn: Array<number>(pieces).fill(0) })),
    attackedIn: 0,
    attackRun: 0,
    fallen: false,
    effects: [],
    character: character ? { ...character, number: nextNumber() } : null,
  }
}

/** A ship that lists nobody aboard is taken to have a crew; one that has lost them all is not. */
const hasLostItsPeople = (flyer: Flyer, { unit }: Squadron): boolean =>
  isShip(flyer) && flyer.fighters.length === 1 && unit.aboard.some(({ count }) => count > 0)

/** One that comes to the fight unable to fly never leaves the ground, or its deck. */
function keepDown(flyer: Flyer): void {
  flyer.crippled = true
  if (flyer.condition === 'aboard') flyer.withdrawing = true
  else Object.assign(flyer, { z: 0, condition: 'grounded' } satisfies Partial<Flyer>)
}

/** The fight as it stands before the first round. With `addsPilot`, no rider of a group flies a device. */
export function startSkirmish(setup: Setup, { addsPilot = false } = {}): Skirmish {
  const { rules, seed, sideNames, pilots, ceiling, wind, ruleChanges } = setup
  const entrants = entrantsOf(setup)
  const [names, lines] = [namesOf(entrants), linesOf(setup, entrants)]
  const designs = setup.squadrons.map((squadron): Design[] => {
    const statistics = statisticsOf(squadron.unit)
    return vesselsOf(squadron.unit).map((vessel) => designOf(setup, squadron, vessel, statistics, addsPilot))
  })

  const fortified = new Set(setup.squadrons.flatMap(({ side, ground }) => (ground ? side : [])))

  let characters = 0
  const flyers = entrants.map((entrant, id): Flyer => {
    const { squadron, squadronIndex, member, vessel, vesselIndex } = entrant
    const { profile, recruits } = itemAt(itemAt(designs, squadronIndex), vesselIndex)
    const name = names.get(entrant) ?? profile.unitName
    const carrier = carrierOf(entrants, entrant)
    const placed = carrier === null ? entrant : itemAt(entrants, carrier)
    const place = placed.squadron.places?.[placed.member] ?? lines.get(placed)
    if (!place) throw new InputError(`${name} is on the deck of a ship that is itself on a deck`)
    if (place.z > ceiling && !squadron.ground)
      throw new InputError(`${name} starts at ${place.z} feet, above the ceiling of ${ceiling}`)

    const fighters = recruits.map((recruit, seat) => fighterOf(setup, id, seat, recruit, () => characters++))
    const body = itemAt(fighters, 0)
    const full = fullHull(squadron.unit)
    // Where a hit point is a hull point, part of one is no more lost here than on the fleet's page.
    const damage = body.fullHp === full ? vessel.damage : exactDamageOf(vessel)
    const hpLeft = Math.round(body.fullHp * (1 - damage / full))
    body.hp = Math.max(1, Math.min(body.hp, hpLeft))
    const flyer = freshFlyer(
      { id, name, side: squadron.side, squadron: squadronIndex, member, profile, fighters, carrier },
      { ...snap(GRIDS[rules], place), z: place.z, heading: snapHeading(GRIDS[rules], place.heading) },
    )
    if (squadron.ground) emplace(flyer, place)
    else if (isTooHurtToFly(flyer) || hasLostItsPeople(flyer, squadron)) keepDown(flyer)
    if (flyer.condition === 'flying') flyer.speed = speedOf(flyer)
    if (!squadron.ground && fortified.has(foeOf(flyer.side))) flyer.bombs = squadron.bombs ?? usualBombs(flyer)
    flyer.moraleChecked = triggersMet(flyer)
    return flyer
  })
  const goal = startGoal(setup)
  return {
    rules,
    seed,
    sideNames,
    pilots,
    ceiling,
    wind,
    ...(ruleChanges && { ruleChanges }),
    round: 0,
    lastAttackIn: null,
    flyers,
    areas: [],
    ...(goal && { goal }),
    outcome: null,
  }
}
