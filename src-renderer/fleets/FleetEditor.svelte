<script lang="ts">
  import { isArmy, nounFor } from '@shared/army/army'
  import type { CampaignFleet } from '@shared/campaign/forces'
  import { READ } from '@shared/fleet/figures'
  import { FATIGUES } from '@shared/fleet/fleet'
  import { capitalise } from '@shared/wording'
  import FactionSelect from '../factions/FactionSelect.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import { optionsOf } from '../ui/options'
  import { optional } from '../ui/readers'
  import CompanyList from './army/CompanyList.svelte'
  import QuickFold from './army/QuickFold.svelte'
  import CommandEditor from './CommandEditor.svelte'
  import { NAME, NOTES, type Controls } from './controls'
  import { fleetLens } from './editing'
  import FleetMenus from './FleetMenus.svelte'
  import Fold from './Fold.svelte'
  import Form from './Form.svelte'
  import { PAGE_SIZE } from './Pager.svelte'
  import Portrait from './Portrait.svelte'
  import UnitList from './UnitList.svelte'

  const { fleet }: { fleet: CampaignFleet } = $props()
  const lens = $derived(fleetLens(fleet))
  const noun = $derived(capitalise(nounFor(fleet)))

  const controls: Controls<CampaignFleet> = $derived({
    name: { ...NAME, label: `${noun} name` },
    homePort: { label: isArmy(fleet) ? 'Home' : 'Home port', read: optional(READ.name), span: 2 },
    fatigue: { label: 'Fatigue', options: optionsOf(FATIGUES) },
  })

  let details: HTMLElement | undefined
  export const selectName = (): void => details?.querySelector('input')?.select()
</script>

<div class="editor stack">
  <section class="card stack" aria-label={noun} bind:this={details}>
    <header>
      <h2 class="name">{fleet.name}</h2>
      <FleetMenus {fleet} />
    </header>
    <Form of={lens} {controls}>
      {#if Object.keys(workspace.campaign.factions).length > 0}<div class="faction">
          <FactionSelect forceId={fleet.id} />
        </div>{/if}
    </Form>
  </section>

  {#if isArmy(fleet)}<CompanyList army={fleet} />{:else}<UnitList {fleet} />{/if}

  <section class="card folds" aria-label="Command and notes">
    {#if isArmy(fleet)}
      <CommandEditor title="Command" of={lens.at('marines')} units={fleet.units} />
      <QuickFold of={lens.at('quick')} />
    {:else}
      <CommandEditor title="Crew command" of={lens.at('crew')} units={fleet.units} />
      <CommandEditor title="Marine command" of={lens.at('marines')} units={fleet.units} />
    {/if}
    <Fold title="{noun} notes" gist={fleet.notes?.slice(0, 120)}><Form of={lens} controls={{ notes: NOTES }} /></Fold>
  </section>

  <!-- Under a longer list it would never be seen, and would only slow each edit. -->
  {#if fleet.units.length > 0 && fleet.units.length <= PAGE_SIZE}<Portrait {fleet} />{/if}
</div>

<style>
  .editor {
    position: relative;
    overflow-y: auto;
    scrollbar-gutter: stable;
  }
  header {
    display: flex;
    align-items: start;
    gap: 0.4rem;
  }
  h2 {
    flex: 1;
  }
  section.stack {
    gap: 0.4rem;
  }
  .faction {
    grid-column: span 2;
  }
  .folds {
    padding-block: 0.55rem;
  }
</style>
