// How well the pilot flies. These are counts of seeded fights, so they are the same on any machine.
import { forecast } from '@main/skirmish/forecast'
import { readyScenarios } from '@main/skirmish/setup/scenarios'
import { startSkirmish } from '@main/skirmish/skirmish'
import { runHere } from '@main/workers/tasks'
import { RULES } from '@shared/skirmish/rules'
import { mirror, pilotShare } from '../support/skirmish'
import { report } from './measure'

const FIGHTS = 200
const run = (state) => forecast(state, FIGHTS, { workers: runHere })

for (const rules of RULES) {
  for (const [name, count] of [
    ['griffon', 1],
    ['griffon', 4],
    ['gargoyle', 4],
    ['wyvern', 4],
    ['small red dragon', 1],
  ]) {
    const state = mirror(rules, name, count)
    const label = `${rules}: ${count} × ${name}, decided fights won against`
    report(`${label} random moves`, 100 * pilotShare(state, FIGHTS), '%', { atLeast: 90 })
    report(`${label} random moves that keep their height`, 100 * pilotShare(state, FIGHTS, { keepsHeight: true }), '%')
  }
  for (const { id, setup } of readyScenarios()) {
    const { a, b, meanRounds } = await run(startSkirmish({ ...setup, rules }))
    report(
      `${rules}: ${id} has a winner, after ${meanRounds.toFixed(0)} rounds on average`,
      (100 * (a + b)) / FIGHTS,
      '%',
    )
  }
}
for (const name of ['Waffenadler', 'Adler', 'sky sloop', 'sky dromon', 'man-of-war']) {
  report(`classes: a duel of two of the ${name}`, (await run(mirror('classes', name, 1))).meanRounds, 'rounds')
}
