<script lang="ts">
  import { titleOf, type CampaignSkirmish, type StoredFight } from '@shared/skirmish/stored/fight'
  import { RULES_NAMES } from '@shared/skirmish/rules'
  import ExportStory from '../../log/ExportStory.svelte'
  import { workspace } from '../../storage/workspace.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import Screen from '../../ui/Screen.svelte'
  import FightTable from './FightTable.svelte'
  import { OrderBook } from './orders.svelte'
  import { callOffRound } from './playing'
  import PutAwayButton from './PutAwayButton.svelte'
  import Question from './Question.svelte'
  import RoundButtons from './RoundButtons.svelte'
  import { Timeline } from './timeline.svelte'

  const { skirmish, fight }: { skirmish: CampaignSkirmish; fight: StoredFight } = $props()

  const timeline = new Timeline(() => fight)
  const scene = $derived(timeline.scene.value)
  const isFighting = $derived(fight.stage === 'fighting')
  const book = new OrderBook(
    () => scene,
    () => fight.orders,
    () =>
      isFighting && !fight.pending && !scene?.question && timeline.isPresent && scene?.frame.moment === timeline.last,
  )
  let table = $state<FightTable>()

  // When the last question goes, the focus would go with it.
  const isAsking = $derived(fight.pending !== undefined)
  let wasAsking = false
  $effect(() => {
    if (wasAsking && !isAsking && isFighting && document.activeElement === document.body) table?.focus()
    wasAsking = isAsking
  })

  /** A question takes the focus for itself, and a result takes it once it is let go. */
  function onplayed(): void {
    if (isFighting && !isAsking) table?.focus()
    else if (!isFighting && document.activeElement instanceof HTMLElement) document.activeElement.blur()
  }

  const setUpAgain = (): unknown => workspace.dispatch({ type: 'skirmish.abandon' })
</script>

<Screen title="Skirmish" subtitle="{titleOf(skirmish.draft)} · {RULES_NAMES[skirmish.draft.rules].name}" fill>
  {#snippet actions()}
    {#if !isFighting}
      {#if fight.storyId}<ExportStory storyId={fight.storyId} />{/if}
      {#if fight.stage === 'finished'}<button onclick={setUpAgain}>Fight it again</button>{/if}
      <PutAwayButton {skirmish} />
    {:else if scene}
      <RoundButtons
        {book}
        {scene}
        isMidRound={fight.pending !== undefined}
        open={timeline.isPresent && !timeline.scene.pending}
        {onplayed}
      />
    {/if}
  {/snippet}

  {#if scene}
    {#if fight.pending && timeline.isPresent}<Question question={fight.pending.question} moment={timeline.last} />{/if}
    <FightTable bind:this={table} {skirmish} stage={fight.stage} {timeline} {scene} {book} />
  {:else if timeline.scene.error}
    <EmptyState title="This skirmish cannot be shown" advice={timeline.scene.error}>
      {#if fight.pending}<button onclick={callOffRound}>Call off the round</button>{/if}
      {#if isFighting}<button onclick={setUpAgain}>Go back to the set-up</button>{/if}
    </EmptyState>
  {/if}
</Screen>
