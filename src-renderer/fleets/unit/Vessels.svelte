<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { pledgedVesselIds } from '@shared/campaign/skirmishes'
  import { describeVessel } from '@shared/fleet/describe'
  import { unlistedCount } from '@shared/fleet/refit'
  import type { Unit, Vessel } from '@shared/fleet/unit'
  import { wholeVessels } from '@shared/fleet/vessels'
  import { sumOf } from '@shared/lists'
  import { formatNumber } from '@shared/wording'
  import { query } from '../../ipc/query.svelte'
  import { workspace } from '../../storage/workspace.svelte'
  import Fold from '../Fold.svelte'
  import { append, removeAt, type Lens } from '../lens'
  import { offerUndo } from '../../shell/offer-undo'
  import { describeRemoval } from '../outlook'
  import Pager, { PAGE_SIZE, pageOf } from '../Pager.svelte'
  import Item from './Item.svelte'
  import VesselEditor from './VesselEditor.svelte'

  const { of }: { of: Lens<Unit> } = $props()
  const unit = $derived(of.value)
  const vessels = $derived(of.at('vessels').or([]))
  const whole = $derived(unlistedCount(unit))
  let added = $state<number>()
  let page = $state(0)

  const titleOf = ({ name, count }: Vessel): string => name ?? `${formatNumber(count)} unnamed`
  const gist = $derived.by(() => {
    const names = vessels.value.flatMap(({ name }) => name ?? []).slice(0, 10)
    const unnamed = sumOf(vessels.value, ({ name, count }) => (name ? 0 : count))
    return [...names, ...(unnamed > 0 ? [`${formatNumber(unnamed)} unnamed`] : [])].join(' · ') || 'None'
  })

  const pledged = $derived(pledgedVesselIds(workspace.campaign.skirmishes))
  const average = query('fleet.hitPoints', () => (unit.kind === 'creature' ? unit.hd : undefined))
  const hitPoints = $derived(unit.kind === 'creature' ? (unit.skirmish?.hitPoints ?? average.value) : undefined)

  const gistOf = (vessel: Vessel): string =>
    [pledged.has(vessel.id ?? '') && 'Sent to a skirmish', describeVessel(unit, vessel, hitPoints)]
      .filter(Boolean)
      .join(' · ') || 'Whole'

  async function remove(vessel: Vessel, index: number): Promise<void> {
    const news = describeRemoval(unit, vessel)
    offerUndo(await removeAt(vessels, index), news)
  }

  function add(): unknown {
    added = vessels.value.length
    page = Math.floor(added / PAGE_SIZE)
    return append(vessels, wholeVessels(1))
  }
</script>

<Fold title="Named or harmed" {gist}>
  {#each pageOf(vessels.value, page) as { item: vessel, index } (index)}
    <Item title={titleOf(vessel)} gist={gistOf(vessel)} open={index === added} onremove={() => remove(vessel, index)}>
      <VesselEditor {unit} of={vessels.at(index)} {hitPoints} />
    </Item>
  {/each}
  <Pager length={vessels.value.length} bind:page />
  <div class="row">
    <button class="small" disabled={whole === 0} onclick={add}><Plus />Single one out</button>
    <span class="muted small">
      {formatNumber(whole)} more {whole === 1 ? 'is' : 'are'} whole and nameless. One removed from this list joins them.
    </span>
  </div>
</Fold>
