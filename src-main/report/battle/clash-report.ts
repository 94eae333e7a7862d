import type { BattleResult, SideResult, UnitLosses } from '@shared/battle/result'
import type { Breakdown } from '@shared/breakdown'
import { sumOf } from '@shared/lists'
import { aside, columns, maySee, paragraph, type Audience, type Block } from '@shared/report/report'
import { SIDES, type Side } from '@shared/side'
import { formatNumber } from '@shared/wording'

const LOSS_COLUMNS = [
  ['Hull lost', 'hullLost'],
  ['Destroyed', 'destroyed'],
  ['Lost with them', 'lostAboard'],
  ['Dead', 'dead'],
  ['Wounded', 'wounded'],
] as const

const lossCells = (units: readonly UnitLosses[]): number[] =>
  LOSS_COLUMNS.map(([, figure]) => sumOf(units, (unit) => unit[figure]))

function lossTable({ name, units, moved }: SideResult, side: Side): Block[] {
  const hit = units.filter((unit) => lossCells([unit]).some((amount) => amount > 0))
  if (hit.length === 0) return []
  return [
    {
      kind: 'table',
      caption: `Losses of ${name}${moved ? ', as the DM placed them' : ''}`,
      side,
      head: ['Unit', ...LOSS_COLUMNS.map(([label]) => label)],
      rows: hit.map((unit) => [unit.name, ...lossCells([unit])]),
      ...(hit.length > 1 && { foot: ['Total', ...lossCells(hit)] }),
    },
  ]
}

export const lossTables = (result: BattleResult): Block[] => SIDES.flatMap((side) => lossTable(result[side], side))

/** Such as "Alphatian squadron 176 + 83 = 259; Heldannic wing 142 + 17 = 159. Difference 100, row 91–100." */
export function diceLine(result: BattleResult): string {
  const totals = SIDES.map((side) => {
    const { name, modifiedBr, roll } = result[side]
    const br = formatNumber(modifiedBr)
    return roll === null ? `${name} ${br}` : `${name} ${br} + ${roll} = ${formatNumber(modifiedBr + roll)}`
  })
  return `${totals.join('; ')}.${result.row ? ` Difference ${result.difference}, row ${result.row}.` : ''}`
}

// The other terms of a modified BR compare the two fleets, and so quote the enemy's figures.
const ownRating = ({ terms = [] }: Breakdown): Breakdown[] => terms.slice(0, 1)

/** A handout has no totals or difference, from which the enemy's rating could be worked back. */
export function clashWorking(result: BattleResult, audience: Audience): Block[] {
  const trees = SIDES.filter((side) => maySee(audience, side)).map((side): Block => {
    const { name, working } = result[side]
    return {
      kind: 'working',
      caption: name,
      side,
      trees: audience === 'dm' ? [working.br, ...working.losses] : ownRating(working.br),
    }
  })
  if (audience !== 'dm') return [columns(trees)]
  return [paragraph(diceLine(result)), ...(result.ruling ? [aside(`Ruling: ${result.ruling}`)] : []), columns(trees)]
}
