// Asking for real dice with a synchronous engine: an input is played from its start, and stops at the first roll with no answer.
import { itemAt } from '@shared/lists'
import type { SkirmishStep } from '@shared/skirmish/events'
import { bearing, groundDistance } from '@shared/skirmish/geometry'
import type { Input } from '@shared/skirmish/input'
import type { Question, WhoseDice } from '@shared/skirmish/question'
import { SEGMENTS } from '@shared/skirmish/rules'
import type { Skirmish } from '@shared/skirmish/state'
import { range } from 'es-toolkit'
import { isAskedFor, questionFor, type RollInPlay } from './questions'
import type { RoundInPlay } from './round/round'
import { bareStepOf, inWords, playInput, roundFor, type BareStep } from './skirmish'

export interface Asking {
  readonly whose: WhoseDice
  /** The names of the rolls that the app is to make after all. */
  readonly rolled: readonly string[]
}

/** With a question, the step is only what came before that roll: it can be shown, but not played on from. */
export interface StepSoFar<Step = SkirmishStep> {
  readonly step: Step
  readonly question?: Question
  /** The roll that it asks for. */
  readonly asked?: RollInPlay
  /** The share of the round's flying that is done, from 0 to 1. */
  readonly flown: number
}

class Unanswered extends Error {
  constructor(
    readonly question: Question,
    readonly roll: RollInPlay,
  ) {
    super(question.text)
  }
}

/** The engine moves flyers only after the last segment. This puts them where they have got to, and gives their paths. */
function stopInFlight({ sorties, segment }: RoundInPlay): SkirmishStep['paths'] {
  return sorties.flatMap(({ flyer, course }) => {
    if (segment === 0 || course.isHovering) return []
    const points = range(segment + 1).map((flown) => course.after(flown))
    const [from, to] = [itemAt(points, segment - 1), itemAt(points, segment)]
    const heading = groundDistance(from, to) > 0 ? Math.round(bearing(from, to)) : flyer.heading
    Object.assign(flyer, { ...to, z: Math.round(to.z), heading })
    return [{ flyer: flyer.id, points }]
  })
}

export function playBareUntilAsked(before: Skirmish, input: Input, { whose, rolled }: Asking): StepSoFar<BareStep> {
  const answered = new Set([...rolled, ...Object.keys(input.rolls ?? {})])
  let previous: RollInPlay | undefined
  const round = roundFor(before, input, (roll) => {
    if (!isAskedFor(roll, whose)) return
    if (!answered.has(roll.name)) throw new Unanswered(questionFor(roll, previous), roll)
    previous = roll
  })
  try {
    playInput(round, input)
    return { step: bareStepOf(round), flown: 1 }
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error
    // The last falls are rolled once the outcome is known, and it is not to be told before them.
    round.skirmish.outcome = null
    const step = { ...bareStepOf(round), ...(round.segment <= SEGMENTS && { paths: stopInFlight(round) }) }
    return { step, question: error.question, asked: error.roll, flown: Math.min(1, round.segment / SEGMENTS) }
  }
}

export function playUntilAsked(before: Skirmish, input: Input, asking: Asking): StepSoFar {
  const soFar = playBareUntilAsked(before, input, asking)
  return { ...soFar, step: inWords(soFar.step) }
}
