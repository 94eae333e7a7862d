<!-- New orders for a force on the map, and what they would come to. -->
<script lang="ts">
  import { isArmy } from '@shared/army/army'
  import type { Force } from '@shared/campaign/force'
  import { findForce, forcesOf, hasVessels, voyageUnderWay } from '@shared/campaign/forces'
  import { isPerilous } from '@shared/voyage/forecast'
  import { planSchema } from '@shared/voyage/plan'
  import type { Place } from '@shared/war-map/war-map'
  import { CONTACT_MILES, ERRAND_KINDS, type Errand } from '@shared/war/errand'
  import { isAt, nameOfPoint } from '@shared/war/where'
  import { countOf } from '@shared/wording'
  import { tick } from 'svelte'
  import { workspace } from '../../storage/workspace.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import { optionsById, optionsOf } from '../../ui/options'
  import { wholeNumber } from '../../ui/readers'
  import Select from '../../ui/Select.svelte'
  import { keepFocusWithin } from '../../ui/take-focus'
  import ExportableForecast from '../../voyage/ExportableForecast.svelte'
  import PlanFields from '../../voyage/PlanFields.svelte'
  import MarchFields from '../armies/MarchFields.svelte'
  import CatchThem from '../contacts/CatchThem.svelte'
  import type { OrdersDesk } from './desk.svelte'
  import { BLANK_DRAFT, isBlank, takesStops, takesTarget, withoutLast, withStop } from './draft'
  import Outlook from './Outlook.svelte'
  import PlacePicker from './PlacePicker.svelte'

  const { desk, force }: { desk: OrdersDesk; force: Force } = $props()
  const { campaign } = $derived(workspace)
  const { draft, preview } = $derived(desk)
  let isForecastOpen = $state(false)
  let giveButton = $state<HTMLButtonElement>()

  const HINTS: Record<Errand['kind'], string> = {
    move: 'Click where it is to go. Click an enemy to pursue it, or a friend to escort it.',
    patrol: 'Click the points to go between, or one point to keep station there.',
    blockade: 'Click the place to blockade, after any waypoints.',
    pursue: 'Click the enemy to pursue.',
    escort: 'Click the force to escort.',
    return: '',
    repair: '',
  }
  const WIDEST_WATCH = 500

  const plan = $derived(desk.plan ?? preview.value?.plan ?? force.orders?.plan ?? planSchema.parse({ distance: 1 }))
  const targets = $derived(
    forcesOf(campaign).filter(
      (other) =>
        other.id !== force.id &&
        other.point &&
        hasVessels(other) &&
        other.position.at !== 'aboard' &&
        (isArmy(other) || !isArmy(force)) &&
        desk.isHostile(force, other.id) === (draft.kind === 'pursue'),
    ),
  )
  const target = $derived(takesTarget(draft) && draft.targetId ? findForce(campaign, draft.targetId) : undefined)
  const targetsPlace = $derived(
    Object.values(campaign.map?.places ?? {}).find((place) => target?.point && isAt(place, target.point)),
  )
  const isRound = $derived(draft.kind === 'patrol' && draft.stops.length > 1)
  const isRash = $derived(preview.value?.forecast ? isPerilous(preview.value.forecast) : false)

  /** Enter is to give the orders next, and the button for that comes only with the first stop. */
  async function addStop(before: typeof draft, { id, point }: Place): Promise<void> {
    desk.draft = withStop(before, { point, placeId: id })
    await tick()
    giveButton?.focus()
  }
</script>

<section class="stack" aria-label="New orders" {@attach keepFocusWithin}>
  <h3>{voyageUnderWay(force) ? 'New orders' : 'Orders'}</h3>
  <Choice
    label="Errand"
    value={draft.kind}
    options={optionsOf(ERRAND_KINDS.filter((kind) => kind !== 'repair' || !isArmy(force)))}
    onchange={(kind) => (desk.draft = { ...draft, kind, targetId: undefined })}
  />
  {#if !desk.orders}<p class="muted">{HINTS[draft.kind]}</p>{/if}

  {#if takesStops(draft)}
    {#if draft.stops.length > 0}
      <ol class="name" aria-label="Route">
        {#each draft.stops as { point }, index (index)}<li>
            {campaign.map && nameOfPoint(campaign.map, point)}
          </li>{/each}
      </ol>
    {/if}
    <div class="row route">
      <PlacePicker
        label={draft.stops.length > 0 ? 'Then to' : 'To a place'}
        onpick={(place) => addStop(draft, place)}
      />
      {#if draft.stops.length > 0}
        <button class="quiet" title="Backspace" onclick={() => (desk.draft = withoutLast(draft))}>Take one back</button>
      {/if}
      {#if draft.kind !== 'move'}
        <div class="radius">
          <Field
            label="Watch, miles"
            value={draft.radius}
            read={wholeNumber(CONTACT_MILES, WIDEST_WATCH)}
            onchange={(radius) => (desk.draft = { ...draft, radius })}
          />
        </div>
      {/if}
    </div>
  {:else if takesTarget(draft)}
    <Select
      label={draft.kind === 'pursue' ? 'Quarry' : 'Charge'}
      hideLabel
      value={target?.id}
      options={[
        { value: undefined, label: targets.length > 0 ? 'Choose a force' : 'There is none on the map' },
        ...optionsById(targets),
      ]}
      onchange={(targetId) => (desk.draft = { ...draft, targetId })}
    />
    {#if target}
      <div class="row">
        <button class="small" onclick={() => desk.turnTo(target.id)}>Give it orders instead</button>
        {#if targetsPlace}
          <button class="small name" onclick={() => addStop(BLANK_DRAFT, targetsPlace)}>
            Go to {targetsPlace.name}
          </button>
        {/if}
      </div>
    {/if}
  {/if}

  {#if desk.orders}
    <section class="stack outlook" aria-label="Forecast" aria-busy={preview.pending}>
      {#if preview.error}
        <p class="problem" role="alert">{preview.error}</p>
      {:else if preview.value}
        {const { miles, plan: flown, forecast } = $derived(preview.value)}
        {#if target && draft.kind === 'pursue'}
          <CatchThem
            forceId={force.id}
            targetId={target.id}
            plan={desk.plan}
            onPoint={(point) => (desk.meetingPoint = point)}
          />
        {:else}
          <div class="row apart">
            <strong class="name">
              {countOf(miles, 'mile')}
              {isRound ? 'out and once round' : `to ${flown.destination}`}
            </strong>
            {#if forecast}<button class="small" onclick={() => (isForecastOpen = true)}>Full forecast…</button>{/if}
          </div>
        {/if}
        <Outlook preview={preview.value} noArrival={draft.kind === 'pursue'} />
      {:else}
        <p class="muted">{isArmy(force) ? 'Finding the way…' : 'Reading the winds…'}</p>
      {/if}
    </section>
    {#if isArmy(force)}
      <MarchFields onMap {plan} onchange={(changes) => (desk.plan = { ...plan, ...changes })} />
    {:else}
      <details>
        <summary>Altitude, storm orders and supplies</summary>
        <div class="stack">
          <PlanFields onMap {plan} units={force.units} onchange={(change) => (desk.plan = change(plan))} />
        </div>
      </details>
    {/if}
  {/if}
  {#if !isBlank(draft)}
    <div class="row confirm">
      <button
        class="primary"
        bind:this={giveButton}
        disabled={!desk.orders || preview.error !== undefined}
        onclick={() => desk.confirm()}
      >
        {isRash ? 'Give orders anyway' : 'Give orders'}
      </button>
      <button onclick={() => desk.cancel()}>Cancel</button>
      <span class="muted small"><kbd>Enter</kbd> or <kbd>Esc</kbd></span>
    </div>
  {/if}
</section>

{#if isForecastOpen && preview.value?.forecast}
  <Dialog title="Forecast for {force.name}" onclose={() => (isForecastOpen = false)}>
    <ExportableForecast name={force.name} forecast={preview.value.forecast} plan={preview.value.plan} />
  </Dialog>
{/if}

<style>
  section {
    gap: 0.55rem;
  }
  ol {
    margin: 0;
    padding-left: 1.5rem;
  }
  .route {
    align-items: end;
  }
  .radius {
    width: 5.5rem;
    margin-left: auto;
  }
  .outlook {
    padding-top: 0.55rem;
    border-top: 1px solid var(--rule);
  }
  .confirm {
    position: sticky;
    bottom: 0;
    padding: 0.5rem 0;
    background: var(--paper);
  }
</style>
