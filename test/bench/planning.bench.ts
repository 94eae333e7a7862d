// Planning for two fleets of 134 ships in four designs, on one thread. The foe's ships carry no magical artillery or
// defences and it is tired, so that the advisor, which is asked about the foe, has every kind of change to try.
import { advise } from '@main/air-machine/planning/advisor'
import { balanceCurve } from '@main/air-machine/planning/balancer'
import { forecast } from '@main/air-machine/planning/forecast'
import { tacticsGrid } from '@main/air-machine/planning/tactics-grid'
import { runHere } from '@main/workers/tasks'
import { USUAL_MARGIN } from '@shared/plan/forecast'
import { battleOf } from '../support/situations'
import { skyNavy } from '../support/sky-navy'
import { medianMs, report } from './measure'

const foe = skyNavy('Foe')
const units = foe.units.map((unit) => ({ ...unit, weapons: [], artillery: 'mundane', magicalDefences: false }))
const { situation } = battleOf(skyNavy(), { ...foe, fatigue: 'moderate', units })

const grid = () => tacticsGrid(situation)
const advice = () => advise({ situation, side: 'b' })
const both = () => [grid(), advice()]

report('grid and advisor, first call', await medianMs(both, { runs: 1, warmUps: 0 }), 'ms')
report('grid and advisor', await medianMs(both), 'ms', { atMost: 100 })
report('grid alone', await medianMs(grid), 'ms')
report(`advisor alone, giving ${advice().length} changes`, await medianMs(advice), 'ms')

const [fleet] = situation.fleets.b
const curve = () => balanceCurve({ situation, fleetId: fleet.id, unitId: fleet.units[3].id })
report(`balancer, every count to ${curve().at(-1).to}`, await medianMs(curve, { runs: 5 }), 'ms')

for (const [label, within] of [
  ['first forecast', 1],
  ['forecast to ±2%', USUAL_MARGIN],
]) {
  const fight = () => forecast(situation, within, { workers: runHere })
  report(label, await medianMs(fight, { runs: 3, warmUps: 1 }), 'ms')
}
