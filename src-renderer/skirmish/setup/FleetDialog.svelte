<!-- Draws vessels from a campaign fleet, in place of any drawn from it before, so that none can be sent twice. -->
<script lang="ts">
  import { drawnFrom, keepSquadrons } from '@shared/board/squadrons'
  import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
  import { describeVessel } from '@shared/fleet/describe'
  import { vesselsOf } from '@shared/fleet/vessels'
  import { sumOf } from '@shared/lists'
  import type { Side } from '@shared/side'
  import type { Setup } from '@shared/skirmish/setup'
  import { countOf, formatNumber } from '@shared/wording'
  import type { Lens } from '../../fleets/lens'
  import Pager, { pageOf } from '../../fleets/Pager.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import { optional, wholeNumber } from '../../ui/readers'
  import { BLANK } from './editing'

  interface Props {
    of: Lens<Setup>
    side: Side
    fleet: CampaignFleet
    onclose: () => void
  }
  const { of, side, fleet, onclose }: Props = $props()

  const keyOf = (unitId: string, vessel: number): string => `${unitId}/${vessel}`
  const lines = $derived(
    fleet.units.flatMap((unit) =>
      vesselsOf(unit).map((vessel, index) => ({
        key: keyOf(unit.id, index),
        label: vessel.name ? `${vessel.name} (${unit.name})` : unit.name,
        state: describeVessel(unit, vessel),
        count: vessel.count,
      })),
    ),
  )
  let sent = $state<Record<string, number | undefined>>({})
  let page = $state(0)
  const total = $derived(sumOf(lines, ({ key }) => sent[key] ?? 0))

  function send(setup: Setup): Setup {
    const drawn = fleet.units
      .map((unit) =>
        drawnFrom(
          fleet,
          unit,
          side,
          vesselsOf(unit).map((_, index) => sent[keyOf(unit.id, index)] ?? 0),
        ),
      )
      .filter(({ unit }) => unit.count > 0)
    const name = setup.sideNames[side] === BLANK.sideNames[side] ? fleet.name : setup.sideNames[side]
    return {
      ...setup,
      sideNames: { ...setup.sideNames, [side]: name },
      squadrons: [...keepSquadrons(setup, ({ origin }) => origin?.fleetId !== fleet.id), ...drawn],
    }
  }
</script>

<Dialog
  title="Send flyers from {fleet.name}"
  submitLabel="Send {countOf(total, 'flyer')}"
  submitDisabled={total === 0}
  onsubmit={() => of.update(send)}
  {onclose}
>
  <table>
    <thead><tr><th>Unit</th><th class="number">In the fleet</th><th class="sent">Send</th></tr></thead>
    <tbody>
      {#each pageOf(lines, page) as { item: { key, label, state, count } } (key)}
        <tr>
          <td class="name">
            {label}
            <p class="muted small">{state}</p>
          </td>
          <td class="number">{formatNumber(count)}</td>
          <td>
            <Field
              label="{label} sent"
              hideLabel
              placeholder="0"
              value={sent[key]}
              read={optional(wholeNumber(0, count))}
              onchange={(typed) => (sent[key] = typed)}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <Pager length={lines.length} bind:page />
  <div class="row">
    <button
      type="button"
      class="small"
      onclick={() => (sent = Object.fromEntries(lines.map(({ key, count }) => [key, count])))}
    >
      The whole fleet
    </button>
    {#if of.value.squadrons.some(({ origin }) => origin?.fleetId === fleet.id)}
      <span class="muted small">These replace the ones already sent from it.</span>
    {/if}
  </div>
</Dialog>

<style>
  .sent {
    width: 7rem;
  }
</style>
