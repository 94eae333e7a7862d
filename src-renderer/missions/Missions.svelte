<!-- The missions of the coming round: those done, the one being flown, and those on offer. -->
<script lang="ts">
  import { owesLosses } from '@shared/campaign/skirmishes'
  import type { MissionOffer } from '@shared/mission/offer'
  import { changesOdds } from '@shared/mission/words'
  import { countOf } from '@shared/wording'
  import { withoutTypedDice } from '../battle/battle-setup.svelte'
  import { battleSetup } from '../battle/battle-setup.svelte'
  import { query } from '../ipc/query.svelte'
  import { goTo } from '../shell/navigation.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import { keepFocusWithin } from '../ui/take-focus'
  import MissionOutcome from './MissionOutcome.svelte'
  import OfferRow from './OfferRow.svelte'

  const STAGE_WORDS = { 'set-up': 'is set up', fighting: 'is being flown', finished: 'awaits its aftermath' }

  const { campaign } = $derived(workspace)
  const board = query('mission.board', () => withoutTypedDice(campaign))
  const results = $derived(campaign.battle.missions?.results ?? [])
  const onTable = $derived(campaign.skirmishes.at(-1))
  const stage = $derived(onTable?.fight?.stage ?? 'set-up')
  const isHeldUp = $derived(campaign.skirmishes.some(owesLosses))
  let forecasting = $state(true)
  let showsIdle = $state(false)
  const rows = $state<Partial<Record<MissionOffer['kind'], OfferRow | null>>>({})
  const isRunning = $derived(Object.values(rows).some((row) => row?.isForecasting()))
</script>

<div class="stack missions" {@attach keepFocusWithin}>
  {#if results.length > 0}
    <section class="card stack" aria-label="Missions done">
      {#each results as { fact } (fact.kind)}<MissionOutcome {fact} />{/each}
    </section>
  {/if}
  {#if onTable?.mission && stage !== 'settled'}
    <p class="callout row apart">
      <span class="name">The mission “{onTable.mission.call}” {STAGE_WORDS[stage]}.</span>
      <button class="primary" onclick={() => goTo('skirmish')}>Go to the skirmish</button>
    </p>
  {/if}
  {#if board.value?.side === null}
    {const { advice, absent } = $derived(board.value)}
    <p class="row small">
      <span class="muted name">{advice}</span>
      {#each absent?.hosts ?? [] as host (host.id)}
        <button class="name" onclick={() => absent && battleSetup.sendWith(absent.fleetId, host.id)}>
          Attach it to {host.name}
        </button>
      {/each}
    </p>
  {:else if board.value && board.value.offers.length > 0 && !(isHeldUp && onTable?.mission)}
    {const { side, offers } = $derived(board.value)}
    {const idle = $derived(offers.filter(({ odds, shown }) => !shown && !changesOdds(odds)))}
    {const listed = $derived(showsIdle ? offers : offers.filter((offer) => !idle.includes(offer)))}
    <section class="card" aria-label="Missions">
      <div class="row apart">
        <h2>Missions</h2>
        {#if isRunning || !forecasting}
          <button class="quiet small" onclick={() => (forecasting = !forecasting)}>
            {forecasting ? 'Stop forecasting' : 'Forecast'}
          </button>{/if}
      </div>
      <ul class="plain-list">
        {#each listed as offer (offer.kind)}<OfferRow
            bind:this={rows[offer.kind]}
            {offer}
            {side}
            {forecasting}
          />{/each}
      </ul>
      {#if idle.length > 0}
        <p>
          <button class="quiet small" aria-expanded={showsIdle} onclick={() => (showsIdle = !showsIdle)}>
            {showsIdle ? 'Hide' : 'Show'}
            {countOf(idle.length, 'mission')} that would not change the odds
          </button>
        </p>
      {/if}
      <p class="small muted">
        The odds are exact, but leave out escorts that fall and the party’s own losses. Forecasts leave the whole party
        to a regular pilot.
      </p>
    </section>
  {/if}
</div>

<style>
  .missions:not(:has(*)) {
    display: none;
  }
  ul {
    margin: 0.3rem 0;
  }
</style>
