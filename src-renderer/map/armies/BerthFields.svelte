<!-- The berths for troops on each of a fleet's ships. -->
<script lang="ts">
  import type { Force } from '@shared/campaign/force'
  import { fleetOf } from '@shared/campaign/forces'
  import { READ } from '@shared/fleet/figures'
  import { formatNumber } from '@shared/wording'
  import { unitLens } from '../../fleets/editing'
  import { workspace } from '../../storage/workspace.svelte'
  import Field from '../../ui/Field.svelte'
  import { optional } from '../../ui/readers'

  const { fleet }: { fleet: Force } = $props()
  const MOST_LISTED = 12
  const ships = $derived(
    fleetOf(workspace.campaign, fleet).units.flatMap((unit) => (unit.kind === 'ship' && unit.count > 0 ? unit : [])),
  )
</script>

{#if ships.length > MOST_LISTED}
  <p class="muted small">Each ship’s troop capacity can be set on the Fleets screen.</p>
{:else if ships.length > 0}
  <details>
    <summary>Set each ship’s troop capacity</summary>
    <div class="ships">
      {#each ships as unit (unit.id)}
        <Field
          lazy
          label="{formatNumber(unit.count)} × {unit.name}"
          placeholder={String(unit.hull)}
          value={unit.troopCapacity}
          read={optional(READ.troopCapacity)}
          onchange={(troopCapacity) => unitLens(fleet, unit).update((latest) => ({ ...latest, troopCapacity }))}
        />
      {/each}
    </div>
  </details>
{/if}

<style>
  .ships {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
    align-items: end;
    margin-top: 0.4rem;
  }
</style>
