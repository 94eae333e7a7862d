// The log beside the map.
import { itemAt } from '@shared/lists'
import { unfold } from '@shared/report/fold'
import type { Account } from '@shared/skirmish/account'
import type { Chapter } from '@shared/skirmish/frame'
import type { SkirmishRecord } from '@shared/skirmish/record'
import { ENOUGH_LOG_LINES } from '@shared/skirmish/stored/fight'
import type { PlayedFight } from '../stored/played'
import { accountOfStep } from '../stored/told'

interface Told extends Account {
  readonly moment: number
  readonly round: number
  readonly kind: 'override' | 'quiet' | 'eventful'
}

function earlierChapter({ account }: SkirmishRecord, round: number): Chapter {
  const lines = account.flat().slice(-ENOUGH_LOG_LINES)
  return {
    moment: 0,
    title: `Up to round ${round}, in another version of Skymarshal`,
    headlines: [],
    deeds: lines.map((line) => ({ ...unfold(line), side: null })),
    moves: [],
  }
}

/** Overrides in a row go together, and so do quiet rounds. */
function runsOf(steps: readonly Told[]): Told[][] {
  const runs: Told[][] = []
  for (const step of steps) {
    const run = runs.at(-1)
    if (step.kind !== 'eventful' && run?.[0]?.kind === step.kind) run.push(step)
    else runs.push([step])
  }
  return runs
}

function chapterOf(run: readonly Told[]): Chapter {
  const { moment, round, kind } = itemAt(run, 0)
  const rounds = run.length > 1 ? `Rounds ${round} to ${round + run.length - 1}` : `Round ${round}`
  return {
    moment,
    title: kind === 'override' ? 'The DM’s word' : rounds,
    headlines: run.flatMap(({ headlines }) => headlines),
    deeds: run.flatMap(({ deeds }) => deeds),
    moves: run.flatMap((step) =>
      run.length > 1 ? step.moves.map((move) => `Round ${step.round}: ${move}`) : step.moves,
    ),
  }
}

/** Newest first. The fight lacks its first `after` steps. */
export function chaptersOf({ opening, earlier, steps }: PlayedFight, after: number): Chapter[] {
  const told = steps.map((step, index): Told => {
    const [{ state, events }, account] = [step, accountOfStep(step)]
    const isQuiet = account.headlines.length + account.deeds.length === 0
    const kind = events[0]?.kind === 'override' ? 'override' : isQuiet ? 'quiet' : 'eventful'
    return { ...account, moment: after + index + 1, round: state.round, kind }
  })
  const before = earlier && after === 0 ? [earlierChapter(earlier, opening.round)] : []
  return [...before, ...runsOf(told).map(chapterOf)].reverse()
}
