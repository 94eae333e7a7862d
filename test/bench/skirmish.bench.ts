import { reachableAt, steerTo } from '@main/skirmish/advice'
import { applyInput } from '@main/skirmish/skirmish'
import { RULES } from '@shared/skirmish/rules'
import { alone, squadron, start } from '../support/skirmish'
import { median, medianMs, report } from './measure'

const ROUNDS = 6

/** The slowest of the first rounds, which take in the approach and the first clashes, with the whole log. */
async function slowestRoundMs(rules, flyers) {
  const side = (name) => [
    squadron(name, 'griffon', { count: flyers * 0.3 }),
    squadron(name, 'wyvern', { count: flyers * 0.1 }),
    squadron(name, 'manticore', { count: flyers * 0.05 }),
    squadron(name, 'small red dragon', { count: flyers * 0.05 }),
  ]
  let state = start([...side('a'), ...side('b')], { rules })
  const times = []
  while (state.round < ROUNDS && !state.outcome) {
    times.push(await medianMs(() => applyInput(state, { kind: 'round' }), { runs: 7, warmUps: 2 }))
    state = applyInput(state, { kind: 'round' }).state
  }
  return Math.max(...times)
}

for (const rules of RULES) {
  const large = await slowestRoundMs(rules, 2000)
  const small = await slowestRoundMs(rules, 200)
  report(`${rules}: a piloted round of 200 flyers`, small, 'ms', { atMost: 100 })
  report(`${rules}: a piloted round of 2,000 flyers`, large, 'ms')
  report(`${rules}: 2,000 against 200`, large / small, 'times', { atMost: 15 })
}
report('peak memory', process.resourceUsage().maxRSS / 1024, 'MB', { atMost: 500 })

for (const rules of RULES) {
  const state = alone(rules, 'pegasus')
  report(`${rules}: where a pegasus can go`, await medianMs(() => reachableAt(state, 0, 1000), { runs: 5 }), 'ms')
  const clicks = []
  for (const x of [-200, 0, 150, 400]) {
    clicks.push(await medianMs(() => steerTo(state, 0, { x, y: 130, z: 1000 }), { runs: 3, warmUps: 1 }))
  }
  report(`${rules}: a path to a click, median`, median(clicks), 'ms')
  report(`${rules}: a path to a click, slowest`, Math.max(...clicks), 'ms')
}
