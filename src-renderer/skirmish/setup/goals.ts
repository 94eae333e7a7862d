// Choosing a goal in the set-up.
import type { Vessel } from '@shared/fleet/unit'
import { vesselsOf } from '@shared/fleet/vessels'
import { subjectOf, type Goal, type GoalKind, type GoalSubject } from '@shared/skirmish/goal'
import type { Candidate } from '@shared/skirmish/goal-subjects'
import type { SkirmishDraft } from '@shared/skirmish/stored/draft'

export const GOAL_NAMES: Record<GoalKind, string> = {
  destroy: 'Take or destroy',
  capture: 'Capture',
  scout: 'Scout and get away',
  raid: 'Hold a deck and get away',
  escape: 'Escape',
  protect: 'Protect',
  last: 'Last so many rounds',
}

const USUAL_ROUNDS = 10

/** A goal before its subject is given. */
export type Aim = Pick<Goal, 'side' | 'kind'> & { readonly rounds?: number }

/** Undefined if that kind needs another sort of subject. */
function goalOf({ side, kind, rounds: given }: Aim, subject?: GoalSubject): Goal | undefined {
  const rounds = given ?? USUAL_ROUNDS
  if (kind === 'last') return { side, kind, rounds }
  if (kind === 'escape') return { side, kind, ...(subject && { subject }) }
  if (!subject) return undefined
  if (kind === 'protect') return { side, kind, subject, rounds }
  if (kind === 'raid') return 'vesselId' in subject ? { side, kind, subject } : undefined
  return kind === 'scout' || given === undefined ? { side, kind, subject } : { side, kind, subject, rounds }
}

export const withRounds = ({ goal, ...draft }: SkirmishDraft, rounds: number | undefined): SkirmishDraft => ({
  ...draft,
  goal: goal && goalOf({ ...goal, rounds }, subjectOf(goal)),
})

/** The first of a run of like vessels is parted from the rest, so that everyone keeps their place. */
function withId(vessel: Vessel, { character }: Candidate, place: number, id: string): Vessel[] {
  if (character)
    return [{ ...vessel, characters: vessel.characters.map((one, at) => (at === place ? { ...one, id } : one)) }]
  return [{ ...vessel, count: 1, id }, ...(vessel.count > 1 ? [{ ...vessel, count: vessel.count - 1 }] : [])]
}

/** A flyer or character that belongs to no fleet is given an id, by which the goal follows it. */
export function withGoal(draft: SkirmishDraft, aim: Aim, candidate?: Candidate): SkirmishDraft {
  if (!candidate) return { ...draft, goal: goalOf(aim) }
  const { vessel, character, squadronIndex, vesselIndex } = candidate
  const known = (character ?? vessel).id
  const id = known ?? crypto.randomUUID()
  const squadrons = draft.squadrons.map((squadron, index) => {
    if (known !== undefined || index !== squadronIndex || !('unit' in squadron)) return squadron
    const place = character ? vessel.characters.indexOf(character) : 0
    const vessels = vesselsOf(squadron.unit).flatMap((one, at) =>
      at === vesselIndex ? withId(one, candidate, place, id) : one,
    )
    return { ...squadron, unit: { ...squadron.unit, vessels } }
  })
  return { ...draft, squadrons, goal: goalOf(aim, character ? { characterId: id } : { vesselId: id }) }
}
