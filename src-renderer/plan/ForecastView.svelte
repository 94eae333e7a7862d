<script lang="ts">
  import { strengthWordsFor } from '@shared/battle/arms'
  import type { Chance } from '@shared/chance'
  import { fanChart } from '@shared/charts/plan-charts'
  import { messageOf } from '@shared/input-error'
  import {
    describeExactness,
    FINEST_MARGIN,
    isExact,
    marginOf,
    USUAL_MARGIN,
    type BattleForecast,
  } from '@shared/plan/forecast'
  import type { BySide, Side } from '@shared/side'
  import { countOf, formatPercent } from '@shared/wording'
  import { untrack } from 'svelte'
  import { call } from '../ipc/call'
  import ExportForecast from '../log/ExportForecast.svelte'
  import ChartView from '../ui/ChartView.svelte'
  import { keepFocusWithin } from '../ui/take-focus'
  import { defeatColumns, formatMean } from './figures'
  import SideFigures from './SideFigures.svelte'
  import { whatIf } from './what-if.svelte'

  const { names }: { names: BySide<string> } = $props()
  let running = $state.raw<AbortController>()
  let forecast = $state.raw<BattleForecast | null>(null)
  let error = $state<string>()
  const margin = $derived(forecast ? marginOf(forecast) : Infinity)

  async function start(within: number): Promise<void> {
    const canceller = (running = new AbortController())
    // Sharpening starts afresh, and its first forecasts are rougher than the one on show.
    const show = (made: BattleForecast | null): void => {
      if (running === canceller && made && marginOf(made) <= margin) forecast = made
    }
    error = undefined
    try {
      show(await call('plan.forecast', { ...whatIf.battle, within }, { signal: canceller.signal, onProgress: show }))
    } catch (reason) {
      if (running === canceller) error = messageOf(reason)
    }
    if (running === canceller) running = undefined
  }

  function startOrStop(): void {
    if (running) running.abort()
    else void start(Math.max(FINEST_MARGIN, Math.min(USUAL_MARGIN, margin / 2)))
  }

  // A forecast is of one battle, so a change to the battle stops it and starts another.
  $effect(() => {
    void whatIf.battle
    forecast = null
    untrack(() => void start(USUAL_MARGIN))
    return () => running?.abort()
  })

  const interval = ({ low, high }: Chance): string => `${formatPercent(low)}–${formatPercent(high)}`
</script>

<div class="row apart" {@attach keepFocusWithin}>
  <h2>To the finish</h2>
  <div class="row">
    {#if running}<progress aria-label={forecast ? 'Sharpening' : 'Forecasting'}></progress>{/if}
    {#if running || margin > FINEST_MARGIN}
      <button onclick={startOrStop}>{running ? 'Stop' : forecast ? 'Sharpen' : 'Forecast'}</button>
    {/if}
    <ExportForecast shown={forecast ? { of: 'engagement', names, forecast } : undefined} />
  </div>
</div>
{#if error}
  <p class="problem" role="alert">{error}</p>
{:else if forecast}
  {const result = $derived(forecast)}
  <ChartView chart={fanChart(result, names)} />
  <SideFigures
    label="How the engagement ends for each side"
    {names}
    columns={{
      Wins: (side) => formatPercent(result[side].wins.share),
      ...(!isExact(result) && { '95% interval': (side: Side) => interval(result[side].wins) }),
      [`Mean ${strengthWordsFor(result.arms)} lost`]: (side) => formatMean(result[side].meanLost),
      ...defeatColumns(result.arms, (side, fate) => formatPercent(result[side].fates[fate])),
    }}
  />
  <p class="small muted" role="status">
    {describeExactness(result)}
    It lasts {countOf(result.meanRounds, 'round')} on average.
    {#if result.undecided.share > 0}{formatPercent(result.undecided.share)} end with no winner.{/if}
    Lines are medians; the bands hold half and nine tenths of the outcomes.
  </p>
{:else if running}
  <p class="muted">Fighting it out…</p>
{/if}

<style>
  progress {
    width: 6rem;
  }
</style>
