import { fullHull, type Vessel } from '@shared/fleet/unit'
import { itemAt, sumOf } from '@shared/lists'
import { bySide, type BySide } from '@shared/side'
import type { Aftermath, Tally } from '@shared/skirmish/results'
import type { Setup } from '@shared/skirmish/setup'
import { bodyOf, headsOf, isFighting, type Fighter, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { damageOf, peopleOn } from './flyer'
import { entrantsOf, type Entrant } from './setup/start'

export const survives = (flyer: Flyer): boolean => bodyOf(flyer).hp > 0 && flyer.condition !== 'surrendered'
export const isCharacter = ({ figures }: Fighter): boolean => figures.kind === 'character'

export function tallyOf(state: Skirmish): BySide<Tally> {
  return bySide((side) => {
    const flyers = state.flyers.filter((flyer) => flyer.side === side)
    return {
      flyers: flyers.length,
      fighting: flyers.filter(isFighting).length,
      surviving: flyers.filter(survives).length,
      fatigued: flyers.filter((flyer) => flyer.fatigued && survives(flyer)).length,
      hp: sumOf(flyers, (flyer) => bodyOf(flyer).hp),
      fullHp: sumOf(flyers, (flyer) => bodyOf(flyer).fullHp),
      people: sumOf(flyers.flatMap(peopleOn), headsOf),
    }
  })
}

/** As after a mass battle, half of the fallen are dead; the rest, the odd one included, are wounded. */
function vesselAfter({ squadron: { unit }, vessel }: Entrant, flyer: Flyer): Vessel {
  const body = bodyOf(flyer)
  const lostFrom = (index: number): number =>
    sumOf(flyer.fighters, (fighter) =>
      fighter.figures.group?.index === index
        ? fighter.fullHp / fighter.hpEach - (fighter.fallen ? 0 : headsOf(fighter))
        : 0,
    )
  const characters = flyer.fighters.filter(isCharacter)
  const damage = Math.round((damageOf(body) * fullHull(unit)) / body.fullHp)
  return {
    ...vessel,
    count: 1,
    damage: Math.min(fullHull(unit) - 1, damage),
    dead: unit.aboard.map((_, index) => (vessel.dead[index] ?? 0) + Math.floor(lostFrom(index) / 2)),
    wounded: unit.aboard.map((_, index) => (vessel.wounded[index] ?? 0) + Math.ceil(lostFrom(index) / 2)),
    characters: vessel.characters.filter((_, index) => itemAt(characters, index).hp > 0),
  }
}

/** What became of every flyer, in the terms of the fleet that it came from. */
export function aftermathOf(setup: Setup, state: Skirmish): Aftermath[] {
  return entrantsOf(setup).map((entrant, id) => {
    const flyer = itemAt(state.flyers, id)
    return {
      flyer: id,
      squadron: entrant.squadronIndex,
      vessel: entrant.vesselIndex,
      before: { ...entrant.vessel, count: 1 },
      after: survives(flyer) ? vesselAfter(entrant, flyer) : null,
      deadCharacters: flyer.fighters
        .filter((fighter) => isCharacter(fighter) && fighter.hp === 0)
        .map(({ figures }) => figures.name),
    }
  })
}
