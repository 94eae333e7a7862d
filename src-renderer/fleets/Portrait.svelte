<!-- A fleet or an army as a battle will draw it, in its faction's colour. -->
<script lang="ts">
  import { findForce, type CampaignFleet } from '@shared/campaign/forces'
  import { portraitMarks } from '@shared/picture/picture-chart'
  import { LIVERY_COLOURS } from '@shared/war-map/drawing/livery'
  import { liveryOf } from '@shared/war/faction'
  import { query } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Marks from '../ui/Marks.svelte'

  const SIZE = { width: 660, height: 244 }

  const { fleet }: { fleet: CampaignFleet } = $props()
  const { campaign } = $derived(workspace)
  const livery = $derived(liveryOf(campaign.factions, findForce(campaign, fleet.id)?.factionId ?? ''))
  const picture = query('battle.portrait', () => fleet)
</script>

{#if picture.value}
  <svg viewBox="0 0 {SIZE.width} {SIZE.height}" aria-hidden="true" style:--side-a={LIVERY_COLOURS[livery.colour]}>
    <Marks marks={portraitMarks(picture.value, SIZE)} />
  </svg>
{/if}

<style>
  svg {
    --side-a-wash: color-mix(in srgb, var(--side-a) 14%, var(--surface));
    flex: none;
    user-select: none;
  }
</style>
