<script lang="ts">
  import type { Campaign } from '@shared/campaign/campaign'
  import { fleetById, type CampaignFleet } from '@shared/campaign/forces'
  import { designOf } from '@shared/fleet/refit'
  import { unitSchema, type Unit } from '@shared/fleet/unit'
  import { keyOf } from '@shared/notation/text'
  import { formatList, formatNumber } from '@shared/wording'
  import { workspace } from '../storage/workspace.svelte'
  import { focusFault } from '../ui/faults'
  import Menu, { type MenuItem } from '../ui/Menu.svelte'
  import { notify } from '../ui/notices.svelte'
  import { typeAheadInto } from '../ui/type-ahead'
  import CatalogueSearch from './CatalogueSearch.svelte'
  import DesignsDialog from './DesignsDialog.svelte'
  import { recounted, unitIn, unitLens } from './editing'
  import { dispatchWithUndo } from '../shell/offer-undo'
  import Pager, { PAGE_SIZE, pageOf } from './Pager.svelte'
  import UnitEditor from './unit/UnitEditor.svelte'
  import UnitLine from './UnitLine.svelte'

  const { fleet }: { fleet: CampaignFleet } = $props()

  const MOST_NAMED = 5
  const FLIGHT = { airSpeed: 240, mf: '1' }
  const BLANK_SHIP = unitSchema.parse({
    kind: 'ship',
    name: 'New ship',
    hull: 100,
    ...FLIGHT,
    aboard: [{ name: 'Crew', role: 'crew', count: 20 }],
  })
  const BLANK_CREATURE = unitSchema.parse({ kind: 'creature', name: 'New creature', hd: '3', ...FLIGHT })

  let list: HTMLElement | undefined
  let search = $state<CatalogueSearch>()
  let openId = $state<string>()
  let page = $state(0)
  let filter = $state('')
  let showsDesigns = $state(false)

  const units = $derived(
    filter ? fleet.units.filter(({ id, name }) => id === openId || keyOf(name).includes(keyOf(filter))) : fleet.units,
  )

  async function add(unitFrom: (latest: Campaign) => Unit): Promise<void> {
    const fleetId = fleet.id
    await workspace.dispatch((latest) => ({ type: 'fleet.addUnits', fleetId, units: [unitFrom(latest)] }))
    filter = ''
    page = Math.floor((fleet.units.length - 1) / PAGE_SIZE)
  }

  /** Goes on to its name, which is the box after its count. */
  const addAndOpen = (unitFrom: (latest: Campaign) => Unit): Promise<void> =>
    typeAheadInto(
      add(unitFrom).then(() => (openId = fleet.units.at(-1)?.id)),
      () => list?.lastElementChild?.querySelectorAll('input')[1],
    )

  const countLast = (fleetId: string, name: string, count: number): Promise<unknown> =>
    workspace.dispatch((latest) => ({
      type: 'fleet.editUnit',
      fleetId,
      unit: recounted(fleetById(latest, fleetId).units.at(-1), name, count),
    }))

  const copy = (fleetId: string, unitId: string): Promise<void> =>
    addAndOpen((latest) => designOf(unitIn(latest, fleetId, unitId)))

  async function saveDesign(fleetId: string, unitId: string): Promise<void> {
    const { campaign } = await workspace.dispatch((latest) => ({
      type: 'design.save',
      unit: unitIn(latest, fleetId, unitId),
    }))
    notify(`${unitIn(campaign, fleetId, unitId).name} is among your designs, where searches and rosters will find it`)
  }

  async function remove({ id, name, vessels = [] }: CampaignFleet['units'][number]): Promise<void> {
    const named = vessels.flatMap((vessel) => vessel.name ?? [])
    const among = named.length > MOST_NAMED ? `${formatNumber(named.length)} named vessels` : formatList(named)
    const news = named.length > 0 ? `Removed ${name}, with ${among}` : `Removed ${name}`
    await dispatchWithUndo({ type: 'fleet.removeUnit', fleetId: fleet.id, unitId: id }, news)
    search?.focus()
  }

  const CUSTOM: MenuItem[] = [
    { label: 'New ship', run: () => addAndOpen(() => BLANK_SHIP) },
    { label: 'New creature', run: () => addAndOpen(() => BLANK_CREATURE) },
    'separator',
    { label: 'Your designs…', run: () => (showsDesigns = true) },
  ]
</script>

<section class="card stack" aria-label="Units">
  <div class="row">
    <CatalogueSearch
      bind:this={search}
      onpick={({ unit }, count = 1) => add(() => ({ ...unit, count }))}
      oncount={(name, count) => countLast(fleet.id, name, count)}
    />
    <Menu label="Custom" items={CUSTOM} />
  </div>

  {#if fleet.units.length > PAGE_SIZE || filter}
    <div class="row apart">
      <div><input type="search" aria-label="Filter units" placeholder="Filter by name" bind:value={filter} /></div>
      <Pager length={units.length} bind:page />
    </div>
  {/if}

  {#if units.length === 0}
    <p class="muted">
      {filter
        ? 'No unit has such a name.'
        : 'No units yet. Search for a ship or creature above, pick it and give a count.'}
    </p>
  {/if}
  <ul class="plain-list" bind:this={list} hidden={units.length === 0}>
    {#each pageOf(units, page) as { item: unit } (unit.id)}
      {const lens = $derived(unitLens(fleet, unit))}
      {const isOpen = $derived(unit.id === openId)}
      <li class={{ open: isOpen }}>
        <UnitLine
          of={lens}
          {isOpen}
          ontoggle={() => (openId = isOpen ? undefined : unit.id)}
          onremove={() => remove(unit)}
          ondone={() => search?.focus()}
        />
        {#if isOpen}<UnitEditor
            of={lens}
            onsave={() => focusFault(list) || saveDesign(fleet.id, unit.id)}
            oncopy={() => focusFault(list) || copy(fleet.id, unit.id)}
          />{/if}
      </li>
    {/each}
  </ul>
</section>

{#if showsDesigns}<DesignsDialog onclose={() => (showsDesigns = false)} />{/if}

<style>
  ul {
    margin: 0 -1rem -0.9rem;
    overflow: clip;
    border-radius: 0 0 7px 7px;
  }
  li {
    padding: 0 1rem;
    border-top: 1px solid var(--rule);
  }
  .open {
    background: color-mix(in srgb, var(--paper) 55%, var(--surface));
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
