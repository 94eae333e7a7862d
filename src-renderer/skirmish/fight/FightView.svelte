<script lang="ts">
  import { titleOf, type CampaignSkirmish } from '@shared/board/fight'
  import { RULES_NAMES } from '@shared/skirmish/rules'
  import ExportEntry from '../../log/ExportEntry.svelte'
  import { workspace } from '../../storage/workspace.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import Screen from '../../ui/Screen.svelte'
  import { BLANK, replaceSetup } from '../setup/editing'
  import FightTable from './FightTable.svelte'
  import { OrderBook } from './orders.svelte'
  import RoundButtons from './RoundButtons.svelte'
  import { Timeline } from './timeline.svelte'

  const { skirmish }: { skirmish: CampaignSkirmish } = $props()

  const timeline = new Timeline(() => skirmish)
  const scene = $derived(timeline.scene.value)
  const isFighting = $derived(skirmish.stage === 'fighting')
  const book = new OrderBook(
    () => scene,
    () => isFighting && timeline.isPresent && scene?.frame.moment === timeline.last,
  )
  let table = $state<FightTable>()

  const setUpAgain = (): unknown => workspace.dispatch({ type: 'skirmish.abandon' })
  const startAfresh = (): unknown => replaceSetup({ ...BLANK, rules: skirmish.setup.rules })
</script>

<Screen title="Skirmish" subtitle="{titleOf(skirmish.setup)} · {RULES_NAMES[skirmish.setup.rules].name}" fill>
  {#snippet actions()}
    {#if !isFighting}
      {#if skirmish.logged}<ExportEntry entryId={skirmish.logged.entryId} />{/if}
      {#if skirmish.stage === 'finished'}<button onclick={setUpAgain}>Fight it again</button>{/if}
      <button onclick={startAfresh}>New skirmish</button>
    {:else if scene}
      <RoundButtons
        {book}
        {scene}
        open={timeline.isPresent && !timeline.scene.pending}
        onplayed={() => table?.focus()}
      />
    {/if}
  {/snippet}

  {#if scene}
    <FightTable bind:this={table} {skirmish} {timeline} {scene} {book} />
  {:else if timeline.scene.error}
    <EmptyState title="This skirmish cannot be played back" advice={timeline.scene.error}>
      {#if isFighting}<button onclick={setUpAgain}>Go back to the set-up</button>{/if}
    </EmptyState>
  {/if}
</Screen>
