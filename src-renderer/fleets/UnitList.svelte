<script lang="ts">
  import type { Campaign } from '@shared/campaign/campaign'
  import type { CampaignFleet } from '@shared/campaign/forces'
  import { designOf } from '@shared/fleet/refit'
  import { unitSchema, type Unit } from '@shared/fleet/unit'
  import { keyOf } from '@shared/notation/text'
  import { formatList, formatNumber } from '@shared/wording'
  import { tick } from 'svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Menu, { type MenuItem } from '../ui/Menu.svelte'
  import { notify } from '../ui/notices.svelte'
  import CatalogueSearch from './CatalogueSearch.svelte'
  import DesignsDialog from './DesignsDialog.svelte'
  import { unitIn, unitLens } from './editing'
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

  /** Adds a unit last, and goes on to the box that is likeliest to be typed in next. */
  async function add(unitFrom: (latest: Campaign) => Unit, next?: 'count' | 'figures'): Promise<void> {
    const fleetId = fleet.id
    await workspace.dispatch((latest) => ({ type: 'fleet.addUnits', fleetId, units: [unitFrom(latest)] }))
    filter = ''
    page = Math.floor((fleet.units.length - 1) / PAGE_SIZE)
    if (next === 'figures') openId = fleet.units.at(-1)?.id
    await tick()
    const boxes = list?.lastElementChild?.querySelectorAll('input')
    const box = next && boxes?.[next === 'count' ? 0 : 1]
    box?.focus()
    box?.select()
  }

  const copy = (fleetId: string, unitId: string): Promise<void> =>
    add((latest) => designOf(unitIn(latest, fleetId, unitId)), 'figures')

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
    { label: 'New ship', run: () => add(() => BLANK_SHIP, 'figures') },
    { label: 'New creature', run: () => add(() => BLANK_CREATURE, 'figures') },
    'separator',
    { label: 'Your designs…', run: () => (showsDesigns = true) },
  ]
</script>

<section class="card stack" aria-label="Units">
  <div class="row">
    <CatalogueSearch
      bind:this={search}
      onpick={({ unit }, count) =>
        add(() => ({ ...unit, count: count ?? 1 }), count === undefined ? 'count' : undefined)}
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
            onsave={() => saveDesign(fleet.id, unit.id)}
            oncopy={() => copy(fleet.id, unit.id)}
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
