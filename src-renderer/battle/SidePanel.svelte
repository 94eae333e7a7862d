<!-- One side of the battle being set up: its fleets, its modified BR and the DM's modifiers. -->
<script lang="ts">
  import type { BattlePreview } from '@shared/battle/setup'
  import type { Campaign } from '@shared/campaign/campaign'
  import type { Side } from '@shared/side'
  import { formatSigned } from '@shared/wording'
  import BreakdownTree from '../ui/BreakdownTree.svelte'
  import { keepFocusWithin } from '../ui/take-focus'
  import { battleSetup } from './battle-setup.svelte'
  import FleetChooser from './FleetChooser.svelte'
  import ModifierList from './ModifierList.svelte'
  import { amountOf } from './tables'

  const { side, campaign, preview }: { side: Side; campaign: Campaign; preview?: BattlePreview } = $props()
  const chosen = $derived(battleSetup.value.modifiers[side])
  const combatants = $derived(preview?.pairings.map((pairing) => pairing[side]) ?? [])
  const suggestions = $derived(preview?.suggestions[side] ?? [])
</script>

<section
  class="card stack"
  style:border-top="3px solid var(--side-{side})"
  aria-label="{side === 'a' ? 'First' : 'Second'} side"
  {@attach keepFocusWithin}
>
  <FleetChooser {side} {campaign} />
  <div>
    {#each combatants as { key, name, modifiedBr } (key)}
      {#if combatants.length === 1}
        <BreakdownTree tree={modifiedBr} />
      {:else}
        <BreakdownTree tree={{ ...modifiedBr, note: name }} openDepth={0} />
      {/if}
    {/each}
  </div>
  {#each suggestions as { id, reason } (id)}
    {const amount = $derived(amountOf(id))}
    {#if chosen.includes(id)}
      <p class="muted small"><b>{formatSigned(amount)}</b> {reason}</p>
    {:else}
      <div class="callout small suggestion">
        <span>{reason}</span>
        <button
          class="small"
          onclick={() => battleSetup.changeModifiers(side, (latest) => [...new Set([...latest, id])])}
        >
          Apply {formatSigned(amount)}
        </button>
      </div>
    {/if}
  {/each}
  <ModifierList {side} />
</section>

<style>
  .suggestion {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  button {
    flex: none;
  }
</style>
