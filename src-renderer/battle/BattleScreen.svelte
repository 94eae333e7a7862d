<script lang="ts">
  import type { ClashDecision } from '@shared/battle/setup'
  import type { ActionDraft } from '@shared/campaign/action'
  import { ongoingEngagement } from '@shared/campaign/ongoing-engagement'
  import { tick } from 'svelte'
  import AdvanceTime from '../campaign/AdvanceTime.svelte'
  import Captives from '../campaign/Captives.svelte'
  import { query } from '../ipc/query.svelte'
  import { goTo } from '../shell/navigation.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Screen from '../ui/Screen.svelte'
  import { focusFault } from '../ui/faults'
  import { battleSetup } from './battle-setup.svelte'
  import EngagementAccount from './EngagementAccount.svelte'
  import { rolledRound } from './rolled-round.svelte'
  import RoundResult from './RoundResult.svelte'
  import RoundSetup from './RoundSetup.svelte'
  import { secretTactics } from './secret-tactics.svelte'

  const { campaign } = $derived(workspace)
  const ongoing = $derived(ongoingEngagement(campaign))
  const { decisions } = $derived(rolledRound)
  const round = query('battle.tryRound', () => decisions && { campaign, setup: battleSetup.value, decisions })
  const reviewed = $derived(battleSetup.reviewing && !ongoing ? campaign.engagement : null)
  const roundNumber = $derived((ongoing?.rounds.length ?? 0) + 1)
  const pairings = $derived(decisions?.length ?? 0)
  let busy = $state(false)

  async function advance(action: ActionDraft): Promise<void> {
    if (busy) return
    busy = true
    try {
      const { campaign: changed } = await workspace.dispatch(action)
      rolledRound.decisions = undefined
      if (changed.engagement?.ended) battleSetup.reviewing = true
    } finally {
      busy = false
    }
  }

  function roll(rolled: ClashDecision[]): void {
    secretTactics.reveal()
    rolledRound.decisions = rolled
  }

  function commit(): Promise<void> | undefined {
    if (focusFault()) return undefined
    return decisions && advance({ type: 'battle.commitRound', setup: battleSetup.value, decisions })
  }

  // The button that led here is gone, so the keyboard carries on from the one that leads on.
  function takeFocus(button: HTMLElement): void {
    void tick().then(() => document.activeElement === document.body && button.focus())
  }
</script>

<Screen
  title="Battle"
  subtitle={reviewed
    ? 'The engagement is over'
    : `Round ${roundNumber}${pairings > 1 ? `: ${pairings} pairings, one below another` : ''}`}
>
  {#snippet actions()}
    {#if decisions}
      <button onclick={() => (rolledRound.decisions = undefined)}>Back to the set-up</button>
      <button class="primary" disabled={round.error !== undefined} onclick={commit} {@attach takeFocus}>
        Commit round {roundNumber}
      </button>
    {:else if ongoing}
      <!-- This takes the place of Commit, so the second click of a double click must not reach it. -->
      <button onclick={({ detail }) => detail < 2 && advance({ type: 'battle.end' })}>End the engagement</button>
    {:else if reviewed && campaign.voyage?.foeId}
      <button class="primary" onclick={() => goTo('voyage')} {@attach takeFocus}>Back to the voyage</button>
    {:else if reviewed}
      <AdvanceTime />
      <button class="primary" onclick={() => battleSetup.reset(battleSetup.value.fleetIds)} {@attach takeFocus}>
        New engagement
      </button>
    {/if}
  {/snippet}

  <Captives />
  {#if decisions}
    {#if round.error}<p class="problem" role="alert">{round.error}</p>{/if}
    {#if round.value}<RoundResult
        round={round.value}
        {decisions}
        onchange={(changed) => (rolledRound.decisions = changed)}
      />{/if}
  {:else if reviewed}
    <EngagementAccount entryId={reviewed.entryId} />
  {:else if campaign.fleets.length < 2 && !ongoing}
    <EmptyState
      title="A battle needs two fleets"
      advice="Build them from the catalogue, or paste a roster from your spreadsheet."
    >
      <button class="primary" onclick={() => goTo('fleets')}>Go to Fleets</button>
    </EmptyState>
  {:else}
    <RoundSetup onroll={roll} />
    {#if ongoing}<EngagementAccount entryId={ongoing.entryId} />{/if}
  {/if}
</Screen>
