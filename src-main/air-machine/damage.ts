// A whole fleet after ship damage, summed up so that pricing a verdict does not go through its units again.
import { sumOf } from '@shared/lists'
import { memoize } from 'es-toolkit'
import { exposedHeads, headsByLikeness, levelsIn, shareExtraCasualties, type LikeHeads } from './extra-casualties'
import { fightsItself } from './muster'
import type { Pool } from './pools'
import type { DamagedUnit } from './ship-damage'

export interface Damage {
  readonly units: readonly DamagedUnit[]
  readonly hullLost: number
  readonly lostAboard: number
  readonly hasSurvivors: boolean
  readonly hasFightingCreature: boolean
  /** The people aboard the survivors. */
  readonly exposed: readonly LikeHeads[]
  readonly levelsAboard: number
  /** Those of them who fall to make up so many Hit Dice. */
  readonly fallenFor: (hitDice: number) => readonly LikeHeads[]
}

export function damageOf(units: readonly DamagedUnit[], pools: readonly Pool[]): Damage {
  const exposed = headsByLikeness(exposedHeads(units), pools)
  return {
    units,
    hullLost: sumOf(units, ({ hullLost }) => hullLost),
    lostAboard: sumOf(units, ({ lostAboard }) => lostAboard),
    hasSurvivors: units.some(({ survivors }) => survivors.length > 0),
    hasFightingCreature: units.some(({ unit, survivors }) => survivors.length > 0 && fightsItself(unit)),
    exposed,
    levelsAboard: levelsIn(exposed),
    fallenFor: memoize((hitDice: number) => shareExtraCasualties(hitDice, exposed)),
  }
}
