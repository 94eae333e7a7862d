<!-- The chosen force: how it stands, and all that can be done with it. -->
<script lang="ts">
  import { isArmy } from '@shared/army/army'
  import type { Force } from '@shared/campaign/force'
  import { fleetOf, voyageUnderWay } from '@shared/campaign/forces'
  import { placesKeptIn } from '@shared/march/marines'
  import { describeErrand } from '@shared/war/errand-words'
  import { liveryOf } from '@shared/war/faction'
  import FleetStatus from '../campaign/FleetStatus.svelte'
  import LiveryBadge from '../factions/LiveryBadge.svelte'
  import ForceAccount from '../money/ForceAccount.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Menu, { type MenuItem } from '../ui/Menu.svelte'
  import Journal from '../voyage/Journal.svelte'
  import Passage from '../voyage/Passage.svelte'
  import OrdersDialog from './OrdersDialog.svelte'
  import MarchProgress from './armies/MarchProgress.svelte'
  import Troops from './armies/Troops.svelte'
  import { advance, isNextDayTyped } from './clock/advance.svelte'
  import NextDay from './clock/NextDay.svelte'
  import CatchThem from './contacts/CatchThem.svelte'
  import type { OrdersDesk } from './orders/desk.svelte'
  import { isBlank } from './orders/draft'
  import OrdersForm from './orders/OrdersForm.svelte'
  import PlacePicker from './orders/PlacePicker.svelte'

  const { desk, force }: { desk: OrdersDesk; force: Force } = $props()
  const { campaign } = $derived(workspace)
  const forceId = $derived(force.id)
  const voyage = $derived(voyageUnderWay(force))
  const marches = $derived(isArmy(force))
  const isAboard = $derived(force.position.at === 'aboard')
  const Progress = $derived(marches ? MarchProgress : Passage)
  let dialog = $state<'amend' | 'journal' | 'account'>()
  const close = (): undefined => (dialog = undefined)
  // svelte-ignore state_referenced_locally (it is only how the fold starts)
  let isNextDayOpen = $state(!force.point || isNextDayTyped(force.id))

  const items = $derived.by(() => {
    const offered: [applies: unknown, label: string, run: () => unknown][] = [
      [voyage, `Change ${marches ? 'pace' : 'altitude, storm orders'} or supplies…`, () => (dialog = 'amend')],
      [voyage, 'Cancel its orders', () => workspace.dispatch({ type: 'orders.cancel', forceId })],
      [force.point && force.orders, 'Journal…', () => (dialog = 'journal')],
      [campaign.treasury.isOn, 'Pay, recruits and trade…', () => (dialog = 'account')],
      [
        placesKeptIn(force),
        'Give up its marines ashore',
        () => workspace.dispatch({ type: 'army.giveUpMarines', fleetId: forceId }),
      ],
      [campaign.map && !isAboard, force.point ? 'Move by hand' : 'Put on the map', () => desk.turnTo(forceId, 'place')],
      [
        force.point && !isAboard,
        'Take off the map',
        () => workspace.dispatch({ type: 'force.place', forceId, at: null }),
      ],
    ]
    return offered.flatMap(([applies, label, run]): MenuItem[] => (applies ? [{ label, run }] : []))
  })
</script>

<section class="stack" aria-label={force.name}>
  <div>
    <div class="title">
      <LiveryBadge livery={liveryOf(campaign.factions, force.factionId)} />
      <h2 class="name">{force.name}</h2>
      {#if items.length > 0}<Menu label="This force" class="small" {items} />{/if}
    </div>
    <p class="muted name">{describeErrand(campaign, force)}</p>
    <div class="row badges"><FleetStatus harmOnly fleet={fleetOf(campaign, force)} /></div>
  </div>

  {#if isBlank(desk.draft)}<Troops {force} />{/if}

  {#if desk.mode === 'place'}
    <p class="callout">Click where it is. No time passes.</p>
    <div class="row">
      <PlacePicker label="At a place" onpick={({ id, point }) => desk.pick(point, { kind: 'place', id, point })} />
      {#if force.point || force.orders}
        <button onclick={() => desk.cancel()}>Cancel</button>
      {:else}
        <button onclick={() => desk.turnTo(forceId, 'type')}>{marches ? 'March' : 'Fly'} a typed distance</button>
      {/if}
    </div>
  {:else}
    {#if voyage && isBlank(desk.draft)}
      <Progress {force} {voyage} />
      {#if voyage.course?.errand.kind === 'pursue'}<CatchThem {forceId} targetId={voyage.course.errand.targetId} />{/if}
      {#if !marches}<details bind:open={isNextDayOpen}>
          <summary>Choose the next day’s wind and encounter</summary>
          <NextDay {forceId} {voyage} />
        </details>{/if}
      {#if !voyage.course}
        <div>
          <button
            title={marches ? undefined : 'Encounters are rolled and logged, and passed by'}
            onclick={() => advance({ stopFor: 'contacts', untilEndOf: forceId })}
          >
            {marches ? 'March' : 'Fly'} all the way
          </button>
        </div>
      {/if}
    {:else if force.orders && desk.mode === 'type'}
      <Progress {force} voyage={force.orders} />
      <div>
        <button onclick={() => workspace.dispatch({ type: 'voyage.close', fleetId: forceId })}>
          New {marches ? 'march' : 'voyage'}
        </button>
      </div>
    {/if}
    {#if desk.mode === 'errand' && desk.takesOrders}<OrdersForm {desk} {force} />{/if}
  {/if}
</section>

{#if dialog === 'amend' && voyage}
  <OrdersDialog {forceId} {voyage} {marches} onclose={close} />
{:else if dialog === 'journal' && force.orders}
  <Dialog title="Journal" wide onclose={close}><Journal storyId={force.orders.storyId} /></Dialog>
{:else if dialog === 'account'}
  <Dialog title="Account of {force.name}" wide onclose={close}><ForceAccount {force} /></Dialog>
{/if}

<style>
  section {
    gap: 0.6rem;
  }
  .title {
    display: flex;
    align-items: center;
    gap: 0.45rem;
  }
  h2 {
    flex: 1;
  }
  .badges {
    gap: 0.25rem;
    margin-top: 0.2rem;
  }
</style>
