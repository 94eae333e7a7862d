<script lang="ts">
  import type { Measure } from '@shared/plan/tactics-grid'
  import type { BySide } from '@shared/side'
  import { formatPercent } from '@shared/wording'
  import { query } from '../ipc/query.svelte'
  import Choice from '../ui/Choice.svelte'
  import { measure } from './choices'
  import { formatMean } from './figures'
  import TacticsTable from './TacticsTable.svelte'
  import { whatIf } from './what-if.svelte'

  const { names }: { names: BySide<string> } = $props()
  const grid = query('plan.grid', () => ({ ...whatIf.battle, setup: { ...whatIf.battle.setup, tactics: undefined } }))

  const MEASURE_OPTIONS: { value: Measure; label: string }[] = [
    { value: 'wins', label: 'Play to win' },
    { value: 'hull', label: 'Play for hull' },
  ]

  function worthOf(value: number): string {
    if (Math.abs(value) < 1e-9) return 'neither side comes out ahead'
    const leader = value > 0 ? names.a : names.b
    return measure.value === 'wins'
      ? `the win chance of ${leader} is ${formatPercent(Math.abs(value))} above its chance of losing`
      : `the mean hull lost by ${leader} is ${formatMean(Math.abs(value))} less than the foe’s`
  }
</script>

<div class="row apart">
  <h2>Tactics</h2>
  <Choice
    label="Measure"
    value={measure.value}
    options={MEASURE_OPTIONS}
    onchange={(value) => (measure.value = value)}
  />
</div>
{#if grid.error}
  <p class="problem" role="alert">{grid.error}</p>
{:else if grid.value}
  <div aria-busy={grid.pending}><TacticsTable grid={grid.value} measure={measure.value} {names} /></div>
  <p class="small muted">
    Each cell gives both sides’ win chances above their mean hull lost; choose one to use those tactics. A side that
    plays each tactic as often as its badge says cannot be outguessed. If both do, {worthOf(
      grid.value.equilibria[measure.value].value,
    )}.
  </p>
{:else}
  <p class="muted">Working out the grid…</p>
{/if}
