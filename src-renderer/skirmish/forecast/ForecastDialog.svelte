<script lang="ts">
  import type { Scene } from '@shared/skirmish/frame'
  import { messageOf } from '@shared/input-error'
  import { sumOf } from '@shared/lists'
  import type { ShownForecast } from '@shared/report/forecast-request'
  import { describeMethod } from '@shared/skirmish/comparison'
  import type { Forecast } from '@shared/skirmish/results'
  import { countOf, formatNumber } from '@shared/wording'
  import { onMount } from 'svelte'
  import { call } from '../../ipc/call'
  import ExportForecast from '../../log/ExportForecast.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Comparison from './Comparison.svelte'
  import ForecastCharts from './ForecastCharts.svelte'

  const { scene, onclose }: { scene: Scene; onclose: () => void } = $props()

  const RUNS = [100, 1000, 10_000, 100_000]
  const SCOPES = [
    { value: false, label: 'This fight' },
    { value: true, label: 'All four systems' },
  ]

  let runs = $state(1000)
  let comparing = $state(false)
  let forecasts = $state.raw<readonly Forecast[]>([])
  let running = $state.raw<AbortController>()
  let problem = $state<string>()

  const done = $derived(sumOf(forecasts, (forecast) => forecast.runs))
  const wanted = $derived(sumOf(forecasts, ({ runsWanted }) => runsWanted) || runs)
  const played = $derived(scene.frame.round)
  const shown = $derived.by((): ShownForecast | undefined => {
    const [[forecast], names] = [forecasts, scene.sideNames]
    if (running || !forecast || forecasts.some((one) => one.runs === 0)) return undefined
    return comparing ? { of: 'systems', names, forecasts } : { of: 'skirmish', names, forecast, afterRound: played }
  })

  async function run(): Promise<void> {
    running?.abort()
    const own = (running = new AbortController())
    let latest: readonly Forecast[] = (forecasts = [])
    problem = undefined
    // Batches can finish far faster than charts can be drawn.
    const drawing = setInterval(() => running === own && (forecasts = latest), 120)
    const options = {
      signal: own.signal,
      onProgress: (progress: Forecast | Forecast[]) => (latest = [progress].flat()),
    }
    try {
      const result = comparing
        ? await call('skirmish.compare', { handle: scene.handle, runs }, options)
        : [await call('skirmish.forecast', { handle: scene.handle, runs }, options)]
      if (running === own) forecasts = result
    } catch (error) {
      if (running === own) problem = messageOf(error)
    } finally {
      clearInterval(drawing)
      if (running === own) running = undefined
    }
  }

  onMount(() => {
    void run()
    return () => running?.abort()
  })
</script>

<Dialog title="Forecast" wide {onclose}>
  <div class="row">
    <Choice
      label="What to forecast"
      value={comparing}
      options={SCOPES}
      onchange={(chosen) => ((comparing = chosen), run())}
    />
    <Choice
      label="Fights to play"
      value={runs}
      options={RUNS.map((value) => ({ value, label: formatNumber(value) }))}
      onchange={(chosen) => ((runs = chosen), run())}
    />
    <progress aria-label="Fights played" value={done} max={wanted}></progress>
    <span class="count" role="status" aria-busy={running !== undefined}>
      {running || done < wanted ? `${running ? '' : 'Stopped at '}${formatNumber(done)} of ` : ''}{countOf(
        wanted,
        'fight',
      )}
    </span>
    <button type="button" disabled={!running} onclick={() => running?.abort()}>Stop</button>
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="results">
    {#if comparing}
      <Comparison {forecasts} names={scene.sideNames} />
    {:else if forecasts[0]?.runs}
      <ForecastCharts forecast={forecasts[0]} names={scene.sideNames} />
    {/if}
  </div>
  <div class="foot">
    <p class="muted small">
      {describeMethod(forecasts[0] ?? scene, scene.sideNames, comparing ? 0 : played)}
    </p>
    <ExportForecast {shown} />
  </div>
</Dialog>

<style>
  progress {
    flex: 1;
    width: 4rem;
  }
  .count {
    min-width: 10rem;
    text-align: right;
  }
  .foot {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 1rem;
    align-items: center;
  }
  .results {
    flex: none;
    min-height: 27rem;
  }
</style>
