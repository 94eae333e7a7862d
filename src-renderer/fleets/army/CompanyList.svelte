<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { companyOf } from '@shared/army/army'
  import { MAIN_BODY } from '@shared/army/company'
  import type { CampaignUnit } from '@shared/campaign/force'
  import { forceById, type CampaignFleet } from '@shared/campaign/forces'
  import { tick } from 'svelte'
  import { dispatchWithUndo } from '../../shell/offer-undo'
  import { workspace } from '../../storage/workspace.svelte'
  import { unitLens } from '../editing'
  import Pager, { PAGE_SIZE, pageOf } from '../Pager.svelte'
  import CompanyEditor from './CompanyEditor.svelte'

  const { army }: { army: CampaignFleet } = $props()

  let page = $state(0)
  let addedId = $state<string>()
  let adder: HTMLElement | undefined

  /** Companies of one name would become one at the next merger. */
  function freeName(companies: readonly CampaignUnit[]): string {
    const taken = new Set(companies.map(({ name }) => name))
    let number = companies.length + 1
    while (taken.has(`Company ${number}`)) number++
    return companies.length === 0 ? MAIN_BODY : `Company ${number}`
  }

  async function add(): Promise<void> {
    const fleetId = army.id
    await workspace.dispatch((latest) => ({
      type: 'fleet.addUnits',
      fleetId,
      units: [companyOf(freeName(forceById(latest, fleetId).units), [])],
    }))
    await tick()
    page = Math.floor((army.units.length - 1) / PAGE_SIZE)
    addedId = army.units.at(-1)?.id
  }

  async function remove({ id, name }: CampaignUnit): Promise<void> {
    await dispatchWithUndo({ type: 'fleet.removeUnit', fleetId: army.id, unitId: id }, `Removed ${name}`)
    adder?.focus()
  }
</script>

<Pager length={army.units.length} bind:page />
{#each pageOf(army.units, page) as { item: company } (company.id)}
  <CompanyEditor of={unitLens(army, company)} isNew={company.id === addedId} onremove={() => remove(company)} />
{/each}
<div><button bind:this={adder} onclick={add}><Plus />Add a company</button></div>
