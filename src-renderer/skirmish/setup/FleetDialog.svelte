<!-- Draws vessels from a campaign fleet, in place of any drawn from it before, so that none can be sent twice. -->
<script lang="ts">
  import { drawnFrom, keepSquadrons } from '@shared/board/squadrons'
  import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
  import { vesselsOf } from '@shared/fleet/vessels'
  import { sumOf } from '@shared/lists'
  import type { Side } from '@shared/side'
  import type { Setup } from '@shared/skirmish/setup'
  import { countOf } from '@shared/wording'
  import type { Lens } from '../../fleets/lens'
  import VesselCounts from '../../fleets/VesselCounts.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { BLANK } from './editing'

  interface Props {
    of: Lens<Setup>
    side: Side
    fleet: CampaignFleet
    onclose: () => void
  }
  const { of, side, fleet, onclose }: Props = $props()

  const everyone = $derived(fleet.units.map((unit) => vesselsOf(unit).map(({ count }) => count)))
  let counts = $derived(everyone.map((vessels) => vessels.map(() => 0)))
  const total = $derived(sumOf(counts.flat(), Number))

  function send(setup: Setup): Setup {
    const drawn = fleet.units
      .map((unit, index) => drawnFrom(fleet, unit, side, counts[index]))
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
  <VesselCounts units={fleet.units} verb="sent" bind:counts />
  <div class="row">
    <button type="button" class="small" onclick={() => (counts = everyone)}>The whole fleet</button>
    {#if of.value.squadrons.some(({ origin }) => origin?.fleetId === fleet.id)}
      <span class="muted small">These replace the ones already sent from it.</span>
    {/if}
  </div>
</Dialog>
