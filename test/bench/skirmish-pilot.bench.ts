// How well each skill flies, in mirror matches that no weight was tuned on, and how long an ace takes to decide.
// The matches are counts of seeded fights, so they are the same on any machine. A fight is decided if it has a winner.
import { applyInput } from '@main/skirmish/skirmish'
import { sumOf } from '@shared/lists'
import { RULES } from '@shared/skirmish/rules'
import { HELD_OUT_FLIGHTS, match, mirrorOf, nameOfFlight, toughened } from '../support/pilot-matches'
import { squadron, start } from '../support/skirmish'
import { medianMs, report } from './measure'

const MATCHES = [
  { pilots: ['ace', 'regular'], fights: 60, wins: 65 },
  { pilots: ['ace', 'random'], fights: 24, wins: 90 },
  { pilots: ['regular', 'novice'], fights: 100, wins: 50 },
  { pilots: ['regular', 'regular'], fights: 100 },
  { pilots: ['regular', 'random'], fights: 24 },
  { pilots: ['ace', 'ace'], fights: 6 },
]

const percent = (part, whole) => Math.round((100 * part) / whole)
const cell = ({ won, decided, fights }) => `${won}/${decided}/${fights}`.padEnd(14)
const totalOf = (tallies) =>
  Object.fromEntries(['won', 'decided', 'fights', 'lapsed'].map((key) => [key, sumOf(tallies, (tally) => tally[key])]))

function table(title, systems, tallyOf, wins?) {
  console.log(`\n  ${title} (won/decided/fought)\n  ${''.padEnd(46)}${systems.map((name) => name.padEnd(14)).join('')}`)
  const rows = HELD_OUT_FLIGHTS.map((flight) => {
    const row = systems.map((rules) => tallyOf(mirrorOf(rules, flight)))
    const { won, decided, fights } = totalOf(row)
    const summary = `${percent(won, decided)}% won, ${percent(decided, fights)}% decided`
    console.log(`  ${nameOfFlight(flight).padEnd(46)}${row.map(cell).join('')}${summary}`)
    return row
  })
  for (const [column, rules] of systems.entries()) {
    const { won, decided, fights, lapsed } = totalOf(rows.map((row) => row[column]))
    report(`${rules}: won`, percent(won, decided), '%', { atLeast: wins })
    report(`${rules}: decided (${lapsed} of ${fights} petered out)`, percent(decided, fights), '%', { atLeast: 90 })
  }
}

/** The slowest of the first rounds of a fight, with aces on both sides and so the most guessing. */
async function slowestRound(rules, flight, rounds, repeats) {
  const sides = ['a', 'b'].flatMap((side) =>
    Object.entries(flight).map(([name, count]) => squadron(side, name, { count })),
  )
  let state = start(sides, { rules, separation: 600, pilots: { a: 'ace', b: 'ace' } })
  let slowest = 0
  for (let round = 0; round < rounds && !state.outcome; round++) {
    const from = state
    slowest = Math.max(slowest, await medianMs(() => (state = applyInput(from, { kind: 'round' }).state), repeats))
  }
  return slowest
}

async function times() {
  const twenty = { 'sky sloop': 2, 'small red dragon': 2, griffon: 4, manticore: 2 }
  report('the first ace round of 20 flyers', await slowestRound('classes', twenty, 1, { runs: 1, warmUps: 0 }), 'ms', {
    atMost: 200,
  })
  for (const rules of RULES) await slowestRound(rules, twenty, 4, { runs: 2, warmUps: 0 })
  for (const rules of RULES) {
    const ms = await slowestRound(rules, twenty, 4, { runs: 3, warmUps: 0 })
    report(`${rules}: an ace round of 20 flyers`, ms, 'ms', { atMost: 200 })
  }
  for (const flyers of [200, 2000]) {
    const ms = await slowestRound('classes', { griffon: flyers / 2 }, 2, { runs: 1, warmUps: 0 })
    report(`classes: an ace round of ${flyers} griffons`, ms, 'ms')
  }
}

/** If dice are what cap a lead, it grows when each die counts for less. */
function dice() {
  const warbirds = { Sturmkondor: 3 }
  for (const times of [2, 4]) {
    const { won, decided, fights } = totalOf(
      RULES.map((rules) => match(toughened(mirrorOf(rules, warbirds), times), ['ace', 'random'], 12)),
    )
    const title = `ace against random, ${nameOfFlight(warbirds)} with ${times}× the hit points`
    report(`${title}: won (${won}/${decided}/${fights})`, percent(won, decided), '%')
  }
}

const PARTS = {
  times,
  ...Object.fromEntries(
    MATCHES.map(({ pilots, fights, wins }) => [
      pilots.join('-'),
      () => table(pilots.join(' against '), RULES, (state) => match(state, pilots, fights), wins),
    ]),
  ),
  dice,
}

// PART=times,ace-random runs only those.
for (const name of process.env.PART?.split(',') ?? Object.keys(PARTS)) await PARTS[name]()
