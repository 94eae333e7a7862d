<script lang="ts">
  import { outcomeChart } from '@shared/charts/plan-charts'
  import { SIDES } from '@shared/side'
  import { query } from '../ipc/query.svelte'
  import Missions from '../missions/Missions.svelte'
  import WinChances from '../plan/WinChances.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import ChartView from '../ui/ChartView.svelte'
  import { battleSetup, withoutTypedDice } from './battle-setup.svelte'
  import BattleNames from './BattleNames.svelte'
  import CaptureOffer from './CaptureOffer.svelte'
  import GroundPanel from './ground/GroundPanel.svelte'
  import SurrenderOffer from './ground/SurrenderOffer.svelte'
  import SetupPicture from './picture/SetupPicture.svelte'
  import RollPanel from './RollPanel.svelte'
  import SidePanel from './SidePanel.svelte'
  import TacticsPicker from './TacticsPicker.svelte'

  const { onroll }: { onroll: () => unknown } = $props()
  const battle = $derived({ campaign: withoutTypedDice(workspace.campaign), setup: battleSetup.withoutSecrets })
  const preview = query('battle.preview', () => battle)
  const only = $derived(preview.value?.pairings.length === 1 ? preview.value.pairings[0] : undefined)
  const { names } = $derived(battleSetup)
  const isFirstRound = $derived(workspace.campaign.battle.engagement === null)
</script>

<div class="setup">
  <!-- It stands on the right, but its dice are the topmost controls, so Tab reaches them first. -->
  <div class="consequence">
    {#if preview.value}
      <RollPanel preview={preview.value} {onroll} />
    {:else if preview.error}
      <div class="card stack">
        <p class="problem" role="alert">{preview.error}</p>
        <CaptureOffer />
      </div>
    {/if}
  </div>
  <div class="stack">
    <SurrenderOffer preview={preview.value} />
    <SetupPicture />
    {#if preview.value && !only}
      <div class="card"><WinChances {battle} {names} pairings={preview.value.pairings.length} /></div>
    {/if}
    <Missions />
    <div class="halves sides">
      {#each SIDES as side (side)}<SidePanel {side} campaign={workspace.campaign} preview={preview.value} />{/each}
    </div>
    {#if battleSetup.hasArmy}<GroundPanel />{/if}
    <TacticsPicker {names} />
    {#if isFirstRound}<BattleNames />{/if}
    {#if only && only.odds.noCombat === 0 && isFirstRound}
      <div class="card">
        <ChartView chart={outcomeChart(only.odds, names, battleSetup.arms, { width: 720, height: 210 })} />
      </div>
    {/if}
  </div>
</div>

<style>
  .setup {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(20rem, 1fr);
    gap: 1rem;
    align-items: start;
  }
  .sides {
    align-items: stretch;
  }
  .consequence {
    position: sticky;
    order: 1;
    top: 0;
  }
</style>
