// How well the pilot flies. These are counts of seeded fights, so they are the same on any machine.
import { forecast } from '@main/skirmish/forecast'
import { readyScenarios } from '@main/skirmish/setup/scenarios'
import { startSkirmish } from '@main/skirmish/skirmish'
import { runHere } from '@main/workers/tasks'
import { RULES } from '@shared/skirmish/rules'
import { againstRandom, mirror } from '../support/skirmish'
import { report } from './measure'

const FIGHTS = 200
const MIRRORS = [
  ['gargoyle', 4],
  ['griffon', 4],
  ['hippogriff', 4],
  ['wyvern', 4],
  ['manticore', 4],
  ['griffon', 1],
]
const run = (state) => forecast(state, FIGHTS, { workers: runHere })

for (const rules of RULES) {
  for (const [name, count] of MIRRORS) {
    const { won, decided } = againstRandom(mirror(rules, name, count), FIGHTS)
    const label = `${rules}: ${count} × ${name}, won of the ${decided} fights decided against random moves`
    report(label, (100 * won) / decided, '%', { atLeast: 90 })
  }
  for (const { id, setup } of readyScenarios()) {
    const { a, b, rounds, meanRounds } = await run(startSkirmish({ ...setup, rules }))
    const label = `${rules}: ${id} (${meanRounds.toFixed(0)} rounds on average, ${a + b} with a winner) ends before round 100`
    report(label, 100 - (100 * (rounds[100] ?? 0)) / FIGHTS, '%', { atLeast: 95 })
  }
}
for (const name of ['Waffenadler', 'Adler', 'sky sloop', 'sky dromon', 'man-of-war']) {
  report(`classes: a duel of two of the ${name}`, (await run(mirror('classes', name, 1))).meanRounds, 'rounds')
}
