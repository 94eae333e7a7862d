<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import UserPlus from '@lucide/svelte/icons/user-plus'
  import { isArmy } from '@shared/army/army'
  import type { Piece } from '@shared/skirmish/frame'
  import type { CampaignFleet } from '@shared/campaign/forces'
  import type { Listing } from '@shared/catalogue/listing'
  import { READ } from '@shared/fleet/figures'
  import { withCount } from '@shared/fleet/refit'
  import type { Side } from '@shared/side'
  import { describeManning, isEngine, manningIn } from '@shared/skirmish/ground'
  import { MOST_FLYERS } from '@shared/skirmish/rules'
  import type { Setup, Squadron } from '@shared/skirmish/setup'
  import { replaceSquadrons, type SkirmishDraft } from '@shared/skirmish/stored/draft'
  import CatalogueSearch from '../../fleets/CatalogueSearch.svelte'
  import { recounted } from '../../fleets/editing'
  import { append, type Lens } from '../../fleets/lens'
  import { workspace } from '../../storage/workspace.svelte'
  import Field from '../../ui/Field.svelte'
  import Menu from '../../ui/Menu.svelte'
  import { wholeNumber } from '../../ui/readers'
  import Emblem from '../Emblem.svelte'
  import { ownUnit } from './editing'
  import FleetDialog from './FleetDialog.svelte'
  import GoalEditor from './GoalEditor.svelte'
  import GoalMenu from './GoalMenu.svelte'
  import GroundMenu from './GroundMenu.svelte'
  import PartyMenu from './PartyMenu.svelte'
  import RidersDialog from './RidersDialog.svelte'

  interface Props {
    of: Lens<SkirmishDraft>
    setup: Setup
    side: Side
    pieces: readonly Piece[]
  }
  const { of, setup, side, pieces }: Props = $props()

  const fleets = $derived(workspace.fleets.filter((one) => !isArmy(one)))
  const label = $derived(`Side ${side.toUpperCase()}`)
  let drawingFrom = $state.raw<CampaignFleet>()
  let editing = $state<number>()

  const add = ({ unit }: Listing, count = 1): unknown =>
    append(of.at('squadrons'), { side, unit: { ...unit, count: Math.max(1, count) } })

  const countLast = (name: string, count: number): unknown =>
    of.at('squadrons').update((squadrons) => {
      const last = squadrons.findLast((one) => one.side === side)
      const unit = recounted(last && 'unit' in last ? last.unit : undefined, name, Math.max(1, count))
      return squadrons.map((one) => (one === last ? { ...one, unit } : one))
    })

  const remove = (index: number): unknown =>
    of.at('squadrons').update((squadrons) => replaceSquadrons(squadrons, (one, at) => (at === index ? [] : [one])))

  function remarksOn({ unit, origin, carrier, ground, partOf }: Squadron, index: number): string {
    const grounded = pieces.filter(({ squadron, condition }) => squadron === index && condition === 'grounded').length
    const source =
      fleets.find(({ id }) => id === origin?.fleetId) ?? workspace.campaign.map?.places[partOf?.placeId ?? '']
    const characters = (unit.vessels ?? []).flatMap((vessel) => vessel.characters.map(({ name }) => name))
    return [
      characters.join(', '),
      ground && !isEngine(ground) && describeManning(manningIn(unit)),
      source && `from ${source.name}`,
      carrier !== undefined && 'on deck',
      grounded > 0 && `${grounded} too hurt or short-handed to fly`,
    ]
      .filter(Boolean)
      .join(' · ')
  }
</script>

<section class={['card', side]} aria-label={label}>
  <div class="line side-{side}">
    <div class="grow">
      <Field
        label="Name of {label}"
        hideLabel
        value={of.value.sideNames[side]}
        read={READ.name}
        onchange={of.at('sideNames').at(side).set}
      />
    </div>
    <Menu
      label="From a fleet"
      disabled={fleets.length === 0}
      items={fleets.map((fleet) => ({ label: fleet.name, run: () => (drawingFrom = fleet) }))}
    />
  </div>
  {#each setup.squadrons as squadron, index (index)}
    {#if squadron.side === side}
      {const { unit, origin } = $derived(squadron)}
      {const piece = $derived(pieces.find((one) => one.squadron === index))}
      <div class="line">
        {#if piece}<Emblem {piece} />{/if}
        <div class="grow name">
          {unit.name}
          <p class="muted small">{remarksOn(squadron, index)}</p>
        </div>
        <div class="count">
          <Field
            label="Number of {unit.name}"
            hideLabel
            lazy
            disabled={origin !== undefined}
            value={unit.count}
            read={wholeNumber(1, MOST_FLYERS)}
            onchange={(count) =>
              ownUnit(of.at('squadrons').at(index), unit).update((latest) => withCount(latest, count))}
          />
        </div>
        <button
          class="quiet small icon"
          aria-label="Riders and figures of {unit.name}"
          title="Riders and figures"
          onclick={() => (editing = index)}
        >
          <UserPlus />
        </button>
        <button class="quiet small icon" aria-label="Remove {unit.name}" title="Remove" onclick={() => remove(index)}>
          <Trash />
        </button>
      </div>
    {/if}
  {/each}
  <CatalogueSearch onpick={add} oncount={countLast} />
  <div class="line wrap">
    <GroundMenu {of} {side} />
    <div class="grow"><PartyMenu {of} {setup} {side} /></div>
    <GoalMenu {of} {setup} {side} />
  </div>
  {#if setup.goal?.side === side}<GoalEditor {of} {setup} {pieces} goal={setup.goal} />{/if}
</section>

{#if drawingFrom}<FleetDialog
    draft={of.value}
    {side}
    fleet={drawingFrom}
    onclose={() => (drawingFrom = undefined)}
  />{/if}
{#if editing !== undefined && setup.squadrons[editing]}<RidersDialog
    {of}
    {setup}
    index={editing}
    onclose={() => (editing = undefined)}
  />{/if}

<style>
  section {
    display: grid;
    gap: 0.4rem;
    padding: 0.6rem;
    border-left: 3px solid var(--side-a);
  }
  .b {
    border-left-color: var(--side-b);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  .wrap {
    flex-wrap: wrap;
  }
  .wrap .grow {
    flex-basis: auto;
  }
  .grow {
    flex: 1;
    min-width: 0;
    line-height: 1.25;
  }
  .count {
    width: 3.6rem;
  }
</style>
