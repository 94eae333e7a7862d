import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
import type { Character } from '@shared/fleet/character'
import type { Fleet } from '@shared/fleet/fleet'
import { refitted } from '@shared/fleet/refit'
import type { Unit, Vessel } from '@shared/fleet/unit'
import { isAnonymous, vesselsOf, withVessels } from '@shared/fleet/vessels'
import { itemAt } from '@shared/lists'
import type { Aftermath } from '@shared/skirmish/results'
import type { Setup } from '@shared/skirmish/setup'
import { withRescued } from '../air-machine/apply-toll'

type Likeness = (vessel: Vessel, sent: Vessel) => boolean

const harmOf = ({ damage, dead, wounded }: Vessel): string => JSON.stringify([damage, dead, wounded])

/** The fleet may have changed since the set-up, and the DM may have added riders, so a vessel is known by likeness. */
const LIKENESSES: readonly Likeness[] = [
  (vessel, sent) => sent.name !== undefined && vessel.name === sent.name,
  (vessel, sent) => vessel.characters.some(({ name }) => sent.characters.some((one) => one.name === name)),
  (vessel, sent) => sent.name === undefined && isAnonymous(vessel) && harmOf(vessel) === harmOf(sent),
  (vessel, sent) => sent.name === undefined && isAnonymous(vessel),
]

/** Adds what the fight did to whatever harm the vessel has now. */
function harmed(vessel: Vessel, before: Vessel, after: Vessel, { aboard }: Unit): Vessel {
  const heads = (kind: 'dead' | 'wounded'): number[] =>
    aboard.map((_, group) =>
      Math.max(0, (vessel[kind][group] ?? 0) + (after[kind][group] ?? 0) - (before[kind][group] ?? 0)),
    )
  const damage = Math.max(0, vessel.damage + after.damage - before.damage)
  return { ...vessel, damage, dead: heads('dead'), wounded: heads('wounded') }
}

function unitAfter(unit: Unit, fates: readonly Aftermath[]): { unit: Unit; stranded: Character[] } {
  const atHome = vesselsOf(unit).map((vessel) => ({ ...vessel }))
  const returned: Vessel[] = []
  const stranded: Character[] = []
  let unmatched = fates
  for (const isLike of LIKENESSES) {
    unmatched = unmatched.filter(({ before, after, deadCharacters }) => {
      const vessel = atHome.find((one) => one.count > 0 && isLike(one, before))
      if (!vessel) return true
      vessel.count--
      const characters = vessel.characters.filter(({ name }) => !deadCharacters.includes(name))
      if (after) returned.push({ ...harmed(vessel, before, after, unit), count: 1, characters })
      else stranded.push(...characters)
      return false
    })
  }
  return { unit: refitted(withVessels(unit, [...returned, ...atHome])), stranded }
}

/** A fleet once a skirmish's losses are taken from it. Characters who outlive their vessel join another. */
export function fleetAfter(
  fleet: CampaignFleet,
  setup: Setup,
  aftermath: readonly Aftermath[],
): Fleet & { id: string } {
  const settled = fleet.units.map((unit) => {
    const fates = aftermath.filter(({ squadron }) => {
      const { origin } = itemAt(setup.squadrons, squadron)
      return origin?.fleetId === fleet.id && origin.unitId === unit.id
    })
    return fates.length > 0 ? { ...unitAfter(unit, fates), fought: true } : { unit, stranded: [], fought: false }
  })
  const left = settled.filter(({ unit, fought }) => unit.count > 0 || !fought).map(({ unit }) => unit)
  const stranded = settled.flatMap((one) => one.stranded)
  return { ...fleet, units: withRescued(left, stranded) }
}
