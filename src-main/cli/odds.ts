import { formatOdds, type Odds } from '@shared/battle/odds'
import { SIDES } from '@shared/side'
import { formatNumber } from '@shared/wording'
import type { Command } from 'commander'
import { matchFleets, type Matchup } from '../air-machine/matchup'
import { oddsOf } from '../air-machine/odds'
import { conditionsOf, loadFleetPair, withMatchupArguments, type ConditionFlags } from './fleet-arguments'
import { JSON_FLAG, print, type Terminal } from './terminal'

function describeOdds(matchup: Matchup, odds: Odds): string {
  if (odds.noCombat > 0) return 'With these tactics there is no combat.'
  const sides = SIDES.flatMap((side) => {
    const { fleet, modifiedBr } = matchup[side]
    const { hullLost, peopleLost, fates } = odds.expected[side]
    return [
      `${fleet.name} (modified BR ${modifiedBr.value}) wins ${formatOdds(odds[side])}`,
      `  expects to lose ${formatNumber(Math.round(hullLost))} hull and ${formatNumber(Math.round(peopleLost))} people`,
      `  retreats ${formatOdds(fates.retreats)}, surrenders ${formatOdds(fates.surrenders)}, is destroyed ${formatOdds(fates.destroyed)}`,
    ]
  })
  return [...sides, `Standoff ${formatOdds(odds.standoff)}`].join('\n')
}

export function addOddsCommand(program: Command, terminal: Terminal): void {
  withMatchupArguments(program.command('odds').description('give the exact odds of a mass battle'))
    .option(...JSON_FLAG)
    .action(async (a: string, b: string, flags: ConditionFlags & { json?: boolean }) => {
      const matchup = matchFleets(await loadFleetPair({ a, b }, flags.houseRule, terminal), conditionsOf(flags))
      const odds = oddsOf(matchup)
      print(terminal, flags, odds, () => describeOdds(matchup, odds))
    })
}
