import { fullHull, type Unit, type Vessel } from '@shared/fleet/unit'
import { fitAboard } from '@shared/fleet/vessels'
import { sumOf } from '@shared/lists'
import { TROOP_BONUSES } from '../../../war-machine/battle-rating'
import { troopsOf } from '../../../war-machine/force'
import { HULL_BONUSES } from '../../hull-bonuses'

/** One of the book's "so many per cent" statements, as what a vessel adds to the whole and to the part that qualifies. */
export interface Statement {
  readonly percent: number
  readonly label: (typeof HULL_BONUSES | typeof TROOP_BONUSES)[number]['label']
  readonly whole: (unit: Unit, vessel: Vessel) => number
  readonly part: (unit: Unit, vessel: Vessel) => number
}

const hullOf = (unit: Unit, { damage }: Vessel): number => fullHull(unit) - damage

const marinesWho =
  (counts: (typeof TROOP_BONUSES)[number]['counts']) =>
  (unit: Unit, vessel: Vessel): number =>
    sumOf([...unit.aboard.entries()], ([index, group]) =>
      group.role === 'marine' && counts(troopsOf(group, 1)) ? fitAboard(unit, vessel, index) : 0,
    )

export const STATEMENTS: readonly Statement[] = [
  ...HULL_BONUSES.map(({ percent, label, applies }): Statement => {
    return { percent, label, whole: hullOf, part: (unit, vessel) => (applies(unit) ? hullOf(unit, vessel) : 0) }
  }),
  ...TROOP_BONUSES.map(({ percent, label, counts }): Statement => {
    return { percent, label, whole: marinesWho(() => true), part: marinesWho(counts) }
  }),
]
