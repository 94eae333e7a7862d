// The figures of a forecast, from the courses that were followed.
import { FATES } from '@shared/battle/result'
import type { Chance } from '@shared/chance'
import { itemAt, recordBy, sumOf } from '@shared/lists'
import type { BattleForecast, SideForecast, StrengthSpread } from '@shared/plan/forecast'
import { bySide, type Side } from '@shared/side'
import { deviation } from 'd3'
import { chanceOf, type EngagementCourse } from './branches'
import { SHARE_IF_OPEN } from './sample'
import { tidy } from './situation'
import type { Walk } from './walk'

const roundsOf = ({ strength }: EngagementCourse): number => strength.a.length - 1
const meanOf = (courses: readonly EngagementCourse[], figure: (course: EngagementCourse) => number): number =>
  sumOf(courses, (course) => course.chance * figure(course))
const chanceThat = (courses: readonly EngagementCourse[], holds: (course: EngagementCourse) => boolean): number =>
  tidy(chanceOf(courses.filter(holds)))

function strengthAfter({ strength }: EngagementCourse, side: Side, round: number): number {
  return itemAt(strength[side], Math.min(round, strength[side].length - 1))
}

function spreadOf(
  courses: readonly EngagementCourse[],
  strengthIn: (course: EngagementCourse) => number,
): StrengthSpread {
  const ranked = courses
    .map((course) => ({ chance: course.chance, strength: strengthIn(course) }))
    .sort((first, second) => first.strength - second.strength)
  function percentile(percent: number): number {
    let reached = 0
    return ranked.find(({ chance }) => tidy((reached += chance)) >= percent / 100)?.strength ?? 0
  }
  return { median: percentile(50), half: [percentile(25), percentile(75)], nineTenths: [percentile(5), percentile(95)] }
}

/** Student's t for a 95% interval, to within 0.5% from eight samples up. */
const studentsT = (samples: number): number => 1.96 + 2.4 / (samples - 1) + 3 / (samples - 1) ** 2

/** The samples are independent, so how far they differ tells how far their mean may be out. */
function chanceOfWinner({ exact, samples }: Walk, winner: Side | null): Chance {
  const chanceIn = (courses: readonly EngagementCourse[]): number =>
    chanceThat(courses, (course) => course.winner === winner)
  const [sure, sampled] = [chanceIn(exact), chanceOf(itemAt(samples, 0))]
  const estimates = samples.map(chanceIn)
  const share = tidy(sure + sumOf(estimates, Number) / samples.length)
  const bySpread = (studentsT(samples.length) * (deviation(estimates) ?? Infinity)) / Math.sqrt(samples.length)
  // Samples that agree may all have missed something. By the rule of three, it is no likelier than this.
  const unseen = (3 * Math.min(sampled, SHARE_IF_OPEN)) / samples.length
  const margin = Math.max(bySpread, unseen)
  return { share, low: Math.max(sure, share - margin), high: Math.min(tidy(sure + sampled), share + margin) }
}

export function summarise(walk: Walk): Omit<BattleForecast, 'arms' | 'isAbridged'> {
  const { exact, samples } = walk
  const courses = [...exact, ...samples.flat().map((course) => ({ ...course, chance: course.chance / samples.length }))]
  const longest = courses.reduce((most, course) => Math.max(most, roundsOf(course)), 0)
  const rounds = Array.from({ length: longest + 1 }, (_, round) => round)
  const sideForecast = (side: Side): SideForecast => ({
    wins: chanceOfWinner(walk, side),
    fates: recordBy(FATES, (fate) => chanceThat(courses, ({ worstFate }) => worstFate[side] === fate)),
    meanLost: meanOf(courses, (course) => strengthAfter(course, side, 0) - strengthAfter(course, side, Infinity)),
    strength: rounds.map((round) => spreadOf(courses, (course) => strengthAfter(course, side, round))),
  })
  return {
    sampled: tidy(chanceOf(itemAt(samples, 0))),
    ...bySide(sideForecast),
    undecided: chanceOfWinner(walk, null),
    meanRounds: meanOf(courses, roundsOf),
    over: rounds.map((round) => chanceThat(courses, (course) => roundsOf(course) <= round)),
  }
}
