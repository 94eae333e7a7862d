<script lang="ts">
  import { formatInterval } from '@shared/chance'
  import { MISSIONS } from '@shared/mission/kinds'
  import type { MissionOffer } from '@shared/mission/offer'
  import { changesOdds, pitchOf } from '@shared/mission/words'
  import type { Side } from '@shared/side'
  import { countOf, formatPercent } from '@shared/wording'
  import { goTo } from '../shell/navigation.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import { focusFault } from '../ui/faults'
  import { followForecast } from './forecasts.svelte'
  import OddsShift from './OddsShift.svelte'
  import OfferDetails from './OfferDetails.svelte'
  import { changePlan } from './plan'

  /** Enough to show a real risk of death, without a long wait for the rest. */
  const TRIALS_BEFORE_FLYING = 16

  const { offer, side, forecasting }: { offer: MissionOffer; side: Side; forecasting: boolean } = $props()

  const { kind, odds } = $derived(offer)
  const forecast = followForecast(
    () => offer,
    () => forecasting,
  )
  const awaitsForecast = $derived(forecasting && !forecast.error && (forecast.value?.runs ?? 0) < TRIALS_BEFORE_FLYING)
  export const isForecasting = (): boolean => forecast.running

  let unfolded = $state(false)
  let sizing = $state<AbortController>()

  async function open(): Promise<void> {
    if (focusFault()) return
    await workspace.dispatch({ type: 'mission.open', kind })
    goTo('skirmish')
  }
</script>

<li aria-label={MISSIONS[kind].title}>
  <div class="pitch">
    <h3 class="name">{pitchOf(offer.call, odds)}</h3>
    <OddsShift {odds} {side} />
    <p class="small">
      If it fails, your side has {formatPercent(odds.onFailure)}.
      {#if !changesOdds(odds)}Success would not change the odds.{/if}
    </p>
  </div>
  <div class="row controls">
    <Checkbox label="Show players" checked={offer.shown} onchange={(shown) => changePlan(kind, { shown })} />
    <button aria-expanded={unfolded} onclick={() => (unfolded = !unfolded)}>Details</button>
    <button disabled={sizing !== undefined || awaitsForecast} onclick={open}> Fly it </button>
  </div>
  <p class="small risk">
    {#if forecast.value?.runs}
      {const { success, anyCharacterDies, runs, runsWanted } = $derived(forecast.value)}
      <span title={formatInterval(success)}>The party succeeds <strong>{formatPercent(success.share)}</strong></span>
      of the time, and
      <span title={formatInterval(anyCharacterDies)}>
        loses a character <strong>{formatPercent(anyCharacterDies.share)}</strong>
      </span>
      <span class="muted">
        ({countOf(runs, 'trial')}{runs < runsWanted ? ' so far' : ''}, against {offer.pilot}s).
      </span>
    {:else}
      <span class="muted">
        {forecast.error ??
          (forecast.running ? 'Forecasting the party’s chances…' : 'The party’s chances are not forecast.')}
      </span>
    {/if}
    {#if awaitsForecast}<span class="muted">
        To fly it, wait for {TRIALS_BEFORE_FLYING} trials or stop forecasting.
      </span>{/if}
  </p>
  {#if unfolded}<div class="details"><OfferDetails {offer} {side} bind:sizing /></div>{/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.15rem 1rem;
    padding: 0.55rem 0;
    border-top: 1px solid var(--rule);
  }
  .pitch {
    display: grid;
    flex: 1 1 22rem;
    gap: 0.25rem;
    min-width: 0;
  }
  .controls {
    font-size: 0.9rem;
  }
  .risk,
  .details {
    flex-basis: 100%;
  }
</style>
