import { TACTICS, type Tactic } from '@shared/battle/tactic'
import { itemAt } from '@shared/lists'

export interface TacticEffect {
  readonly br: number
  /** Points added to the ship damage percentage. */
  readonly shipDamage: number
  readonly noCombat: boolean
}

export const NO_EFFECT: TacticEffect = { br: 0, shipDamage: 0, noCombat: false }
const NC: TacticEffect = { ...NO_EFFECT, noCombat: true }
const BR = (br: number): TacticEffect => ({ ...NO_EFFECT, br })
const C = (steps: number): TacticEffect => ({ ...NO_EFFECT, shipDamage: 10 * steps })

// Row: my tactic. Column: the foe's. Cell: the effect on me.
// prettier-ignore
const EFFECTS: Record<Tactic, readonly TacticEffect[]> = {
  //          attack+  attack   envelop    trap       hold       withdraw
  'attack+': [C(2),    C(2),    BR(10),    C(2),      C(2),      BR(20)],
  attack:    [BR(-20), C(1),    C(1),      C(1),      NO_EFFECT, BR(10)],
  envelop:   [C(1),    BR(-10), NO_EFFECT, C(-1),     BR(20),    BR(10)],
  trap:      [BR(20),  BR(10),  BR(-20),   NO_EFFECT, BR(-20),   C(-1)],
  hold:      [BR(-25), C(-1),   C(2),      C(-1),     NC,        NC],
  withdraw:  [C(3),    C(2),    C(-1),     C(-1),     NC,        NC],
}

export const tacticEffect = (own: Tactic, foe: Tactic): TacticEffect => itemAt(EFFECTS[own], TACTICS.indexOf(foe))
