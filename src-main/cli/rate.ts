import { countOf, formatNumber } from '@shared/wording'
import type { Command } from 'commander'
import { rateFleet } from '../air-machine/fleet-rating'
import { breakdownLines } from './breakdown-lines'
import { FLEET_HELP, houseRuleOption, loadFightingFleet, type ConditionFlags } from './fleet-arguments'
import { JSON_FLAG, print, type Terminal } from './terminal'

export function addRateCommand(program: Command, terminal: Terminal): void {
  program
    .command('rate')
    .description('work out a fleet’s Battle Rating')
    .argument('<fleet>', FLEET_HELP)
    .addOption(houseRuleOption())
    .option(...JSON_FLAG)
    .action(async (path: string, flags: ConditionFlags & { json?: boolean }) => {
      const fleet = await loadFightingFleet(path, flags.houseRule, terminal)
      const rating = rateFleet(fleet, flags.houseRule)
      const { br, troopClass, hull, fighters, working } = rating
      print(terminal, flags, rating, () =>
        [
          `${fleet.name}: BR ${br}, ${troopClass}; ${formatNumber(hull)} hull, ${countOf(fighters, 'fighter')}`,
          '',
          ...breakdownLines(working),
        ].join('\n'),
      )
    })
}
