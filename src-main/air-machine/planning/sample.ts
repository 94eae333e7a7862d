// Stands a few courses in for very many. On average over the dice, every course gets its true chance.
import { groupBy, itemAt, sumOf } from '@shared/lists'
import { seededDice, type Dice, type RollKey } from '../../dice/dice'
import { chanceOf, follow, victorOf, type Branch, type EngagementCourse } from './branches'

/** The most chance that one drawn branch stands for. Fewer are needed of those whose victor is known. */
export const SHARE_IF_OPEN = 0.025
const SHARE_IF_WON = 0.1
/** Below this chance one branch stands for all that are left, won or not, so that the sample comes to an end. */
const LAST_SHARE = 0.005
const DRAW_SIDES = 1_000_000

/** How far the round leans to the first side: by the totals where the dice have fallen, and elsewhere by BR. */
const leanOf = ({ stage, verdicts }: Branch): number =>
  sumOf([...stage.matchups.entries()], ([index, { a, b }]) => {
    const verdict = verdicts[index]
    const lead = a.modifiedBr.value - b.modifiedBr.value
    return verdict ? lead + (verdict.outcome === 'a' ? 1 : -1) * verdict.difference : 2 * lead
  })

/** Draws `count` evenly spaced by chance, from the first side's worst to its best. Each then stands for an equal share. */
function thin(branches: readonly Branch[], count: number, dice: Dice, key: RollKey): readonly Branch[] {
  if (branches.length <= count) return branches
  const share = chanceOf(branches) / count
  const ranked = branches
    .map((branch) => ({ branch, lean: leanOf(branch) }))
    .sort((first, second) => first.lean - second.lean)
  const drawn: Branch[] = []
  let reached = (dice.roll(1, DRAW_SIDES, key) - 0.5) / DRAW_SIDES
  for (const { branch } of ranked) {
    reached += branch.chance / share
    const times = Math.floor(reached)
    reached -= times
    if (times > 0) drawn.push({ ...branch, chance: times * share })
  }
  return drawn
}

/** Branches with the same victor are thinned apart from the rest, so that the chance that they give it stays exact. */
function draw(branches: readonly Branch[], dice: Dice, key: RollKey): readonly Branch[] {
  if (chanceOf(branches) < LAST_SHARE) return thin(branches, 1, dice, key)
  return groupBy(branches, (branch) => victorOf(branch) ?? '').flatMap((alike, place) => {
    const share = victorOf(itemAt(alike, 0)) ? SHARE_IF_WON : SHARE_IF_OPEN
    return thin(alike, Math.ceil(chanceOf(alike) / share), dice, [...key, place])
  })
}

/** Courses whose chances add up to those of the branches. A sample's dice follow from its number alone. */
export function sampleOf(branches: readonly Branch[], number: number): EngagementCourse[] {
  const dice = seededDice('forecast')
  const courses: EngagementCourse[] = []
  for (let [left, step] = [branches, 0]; left.length > 0; step++) {
    const next: Branch[] = []
    for (const followed of draw(left, dice, [number, step]).map(follow)) {
      if (Array.isArray(followed)) next.push(...followed)
      else courses.push(followed)
    }
    left = next
  }
  return courses
}
