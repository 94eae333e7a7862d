import { DICE_PAIRS, type Odds } from '@shared/battle/odds'
import { SIDES } from '@shared/side'
import { formatNumber, formatPercent } from '@shared/wording'
import type { Command } from 'commander'
import { matchFleets, type Matchup } from '../air-machine/matchup'
import { oddsOf } from '../air-machine/odds'
import { conditionsOf, loadFleetPair, withMatchupArguments, type ConditionFlags } from './fleet-arguments'
import { JSON_FLAG, print, type Terminal } from './terminal'

const chance = (pairs: number): string => formatPercent(pairs / DICE_PAIRS)

function describeOdds(matchup: Matchup, odds: Odds): string {
  if (odds.noCombat > 0) return 'With these tactics there is no combat.'
  const sides = SIDES.flatMap((side) => {
    const { fleet, modifiedBr } = matchup[side]
    const { hullLost, peopleLost, fates } = odds.expected[side]
    return [
      `${fleet.name} (modified BR ${modifiedBr.value}) wins ${chance(odds[side])}`,
      `  expects to lose ${formatNumber(Math.round(hullLost))} hull and ${formatNumber(Math.round(peopleLost))} people`,
      `  retreats ${chance(fates.retreats)}, surrenders ${chance(fates.surrenders)}, is destroyed ${chance(fates.destroyed)}`,
    ]
  })
  return [...sides, `Standoff ${chance(odds.standoff)}`].join('\n')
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
