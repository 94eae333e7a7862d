<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { foeOf } from '@shared/side'
  import type { Piece } from '@shared/skirmish/frame'
  import { subjectOf, type Goal } from '@shared/skirmish/goal'
  import { candidatesIn, isSubject, unsuitability, type Candidate } from '@shared/skirmish/goal-subjects'
  import { MOST_ROUNDS } from '@shared/skirmish/rules'
  import type { Setup } from '@shared/skirmish/setup'
  import type { SkirmishDraft } from '@shared/skirmish/stored/draft'
  import type { Lens } from '../../fleets/lens'
  import Field from '../../ui/Field.svelte'
  import { optional, wholeNumber } from '../../ui/readers'
  import Select from '../../ui/Select.svelte'
  import { GOAL_NAMES, withGoal, withRounds } from './goals'

  interface Props {
    of: Lens<SkirmishDraft>
    setup: Setup
    goal: Goal
    pieces: readonly Piece[]
  }
  const { of, setup, goal, pieces }: Props = $props()

  const readRounds = wholeNumber(1, MOST_ROUNDS)
  const isHunt = $derived(goal.kind === 'destroy' || goal.kind === 'capture')
  const subject = $derived(subjectOf(goal))
  const candidates = $derived(candidatesIn(setup).filter((one) => !unsuitability(goal, one)))
  const chosen = $derived(subject && candidates.find((one) => isSubject(one, subject)))

  function labelOf({ flyer, character, squadron }: Candidate): string {
    const name = pieces[flyer]?.name ?? squadron.unit.name
    return character ? `${character.name}, in person` : name
  }
  const options = $derived([
    ...(goal.kind === 'escape' ? [{ value: undefined, label: 'Half of the side' }] : []),
    ...candidates.map((value) => ({ value, label: labelOf(value) })),
  ])
</script>

<div class="goal" role="group" aria-label="Goal">
  <div class="row apart">
    <strong title="{setup.sideNames[foeOf(goal.side)]} will try to prevent it">Goal: {GOAL_NAMES[goal.kind]}</strong>
    <button
      class="quiet small icon"
      aria-label="Remove the goal"
      title="Remove the goal"
      onclick={() => of.update(({ goal: removed, ...draft }) => draft)}
    >
      <X />
    </button>
  </div>
  <div class="parts">
    {#if goal.kind !== 'last'}
      <Select
        label="Subject of the goal"
        hideLabel
        value={chosen}
        {options}
        onchange={(candidate) => of.update((draft) => withGoal(draft, draft.goal ?? goal, candidate))}
      />
    {/if}
    {#if isHunt || 'rounds' in goal}
      <div class="rounds">
        <Field
          label="Rounds"
          hideLabel
          lazy
          placeholder={isHunt ? 'any' : undefined}
          value={'rounds' in goal ? goal.rounds : undefined}
          read={isHunt ? optional(readRounds) : readRounds}
          onchange={(rounds) => of.update((draft) => withRounds(draft, rounds))}
        />
      </div>
      <span class="muted small">rounds</span>
    {/if}
  </div>
</div>

<style>
  .goal {
    padding-top: 0.2rem;
    border-top: 1px solid var(--rule);
  }
  .parts {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .parts > :global(.field) {
    flex: 1;
    min-width: 0;
  }
  .rounds {
    width: 3.6rem;
  }
</style>
