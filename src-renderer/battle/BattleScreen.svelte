<script lang="ts">
  import type { ActionDraft } from '@shared/campaign/action'
  import { forcesOf } from '@shared/campaign/forces'
  import { isMissionUnderWay } from '@shared/campaign/skirmishes'
  import BattleAftermaths from '../aftermath/BattleAftermaths.svelte'
  import AdvanceTime from '../campaign/AdvanceTime.svelte'
  import Captives from '../campaign/Captives.svelte'
  import { query } from '../ipc/query.svelte'
  import { goTo } from '../shell/navigation.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Screen from '../ui/Screen.svelte'
  import { focusFault } from '../ui/faults'
  import { takeLostFocus } from '../ui/take-focus'
  import EngagementAccount from './EngagementAccount.svelte'
  import EngagementPicture from './picture/EngagementPicture.svelte'
  import RoundResult from './RoundResult.svelte'
  import RoundSetup from './RoundSetup.svelte'

  const { campaign } = $derived(workspace)
  const { setup, rolled, engagement, endedStoryId } = $derived(campaign.battle)
  const round = query('battle.rolledRound', () => (rolled ? campaign : undefined))
  const roundNumber = $derived((engagement?.rounds ?? 0) + 1)
  const pairings = $derived(rolled?.length ?? 0)
  const isOver = $derived(endedStoryId !== null)
  const lacksFleet = $derived(setup.fleetIds.a.length === 0 || setup.fleetIds.b.length === 0)
  const cameFromMap = $derived(
    campaign.war.contacts.some(({ end }) => end?.as === 'battle') ||
      forcesOf(campaign).some(({ orders }) => orders?.encounter?.fought === 'battle'),
  )
  const isFlyingMission = $derived(isMissionUnderWay(campaign.skirmishes))
  const owesAftermath = $derived(campaign.aftermath.battles.length > 0)
  const subtitle = $derived.by(() => {
    if (isOver) return 'The engagement is over'
    if (lacksFleet && !engagement) return undefined
    return `Round ${roundNumber}${pairings > 1 ? `: ${pairings} pairings, one below another` : ''}`
  })
  let busy = false

  /** A press that comes before the last one's result is on show is dropped. */
  async function advance(action: ActionDraft): Promise<void> {
    if (busy) return
    busy = true
    await workspace.dispatch(action).finally(() => (busy = false))
  }

  const commit = (): unknown => focusFault() || advance({ type: 'battle.commitRound' })
</script>

<!-- An aftermath that is still to be applied comes first. -->
{#snippet wayOn(label: string, onclick: () => unknown)}
  <button class={{ primary: !owesAftermath }} {onclick} {@attach !owesAftermath && takeLostFocus}>{label}</button>
{/snippet}

<Screen title="Battle" {subtitle}>
  {#snippet actions()}
    {#if rolled}
      <button onclick={() => advance({ type: 'battle.backToSetup' })}>Back to the set-up</button>
      <button class="primary" disabled={round.error !== undefined} onclick={commit} {@attach takeLostFocus}>
        Commit round {roundNumber}
      </button>
    {:else if engagement}
      <button
        disabled={isFlyingMission}
        title={isFlyingMission ? 'Settle the mission first' : undefined}
        onclick={() => advance({ type: 'battle.end' })}
      >
        End the engagement
      </button>
    {:else if isOver && cameFromMap}
      <button onclick={() => advance({ type: 'battle.new' })}>New engagement</button>
      {@render wayOn('Back to the map', () => goTo('map'))}
    {:else if isOver}
      <AdvanceTime />
      {@render wayOn('New engagement', () => advance({ type: 'battle.new' }))}
    {/if}
  {/snippet}

  {#if !rolled && endedStoryId !== null}<EngagementPicture storyId={endedStoryId} />{/if}
  <BattleAftermaths />
  <Captives />
  {#if rolled}
    {#if round.error}<p class="problem" role="alert">{round.error}</p>{/if}
    {#if round.value}<RoundResult round={round.value} decisions={rolled} />{/if}
  {:else if endedStoryId !== null}
    <EngagementAccount storyId={endedStoryId} />
  {:else if lacksFleet && !engagement}
    <EmptyState
      title="A battle needs two fleets"
      advice="Build them from the catalogue, or paste a roster from your spreadsheet. One that is empty, has surrendered or was destroyed cannot fight."
    >
      <button class="primary" onclick={() => goTo('fleets')}>Go to Fleets</button>
    </EmptyState>
  {:else}
    <RoundSetup onroll={() => advance({ type: 'battle.roll' })} />
    {#if engagement}<EngagementAccount storyId={engagement.storyId} />{/if}
  {/if}
</Screen>
