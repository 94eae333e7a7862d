// Every timing starts from the fleets, so it includes rating them.
import { resolveBattle } from '@main/air-machine/battle'
import { oddsOf } from '@main/air-machine/odds'
import { match } from '../support/battles'
import { caseFleet } from '../support/cases'
import { skyNavy } from '../support/sky-navy'
import { medianMs, report } from './measure'

const navies = [skyNavy(), skyNavy('Rebel navy')]
function wholeBattle() {
  const matchup = match(...navies)
  return [oddsOf(matchup), resolveBattle(matchup, { a: 83, b: 17 })]
}
report(
  '134 ships a side: rating, odds and resolution, first call',
  await medianMs(wholeBattle, { runs: 1, warmUps: 0 }),
  'ms',
  { atMost: 16 },
)
report('134 ships a side: rating, odds and resolution', await medianMs(wholeBattle), 'ms', { atMost: 16 })

const fleets = [caseFleet('alphatian-squadron'), caseFleet('heldannic-wing')]
function everyPair() {
  const matchup = match(...fleets)
  for (let a = 1; a <= 100; a++) for (let b = 1; b <= 100; b++) resolveBattle(matchup, { a, b })
}
const resolving = await medianMs(everyPair, { runs: 3, warmUps: 1 })
const counting = await medianMs(() => oddsOf(match(...fleets)))
report('resolving all 10,000 battles', resolving, 'ms')
report('odds with expected losses', counting, 'ms')
report('odds are faster by', resolving / counting, 'times', { atLeast: 50 })
