import { itemAt, sumOf } from '@shared/lists'
import { lessEq, solve } from 'yalps'

export type Payoffs = readonly (readonly number[])[]

// The solver rounds its answers to its tolerance, so large weights are what keep all their digits.
const TOLERANCE = 1e-11
const WEIGHT_LIMIT = 1e6

/**
 * How often to play each row so as to get the most against the foe's best column. With each payoff turned into a cost
 * from 1 to 2, that mix is the heaviest set of weights whose cost stays within one limit in every column.
 */
export function bestMix(payoffs: Payoffs): number[] {
  const [worst, best] = [Math.min(...payoffs.flat()), Math.max(...payoffs.flat())]
  const costOf = (payoff: number): number => 1 + (best - payoff) / (best - worst || 1)
  const { status, variables } = solve<number, number | 'weight'>(
    {
      direction: 'maximize',
      objective: 'weight',
      constraints: itemAt(payoffs, 0).map((_, column) => [column, lessEq(WEIGHT_LIMIT)] as const),
      variables: payoffs.map((row, index) => [index, [['weight', 1], ...row.map(costOf).entries()]] as const),
    },
    { precision: TOLERANCE, includeZeroVariables: true },
  )
  if (status !== 'optimal') throw new Error(`The game could not be solved: ${status}`)
  const total = sumOf(variables, ([, weight]) => weight)
  return variables.map(([, weight]) => weight / total)
}
