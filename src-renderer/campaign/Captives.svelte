<!-- Each fleet that has surrendered, until the DM settles what becomes of it. -->
<script lang="ts">
  import { ongoingEngagement } from '@shared/campaign/ongoing-engagement'
  import { workspace } from '../storage/workspace.svelte'
  import { notify } from '../ui/notices.svelte'

  const { campaign } = $derived(workspace)
  const captives = $derived(
    campaign.fleets.flatMap((fleet) => {
      const captor = campaign.fleets.find(({ id }) => id === campaign.conditions[fleet.id]?.captorId)
      return captor && !ongoingEngagement(campaign) ? [{ fleet, captor }] : []
    }),
  )

  async function settle(type: 'prize.take' | 'prize.release', fleetId: string): Promise<void> {
    const { entries = [] } = await workspace.dispatch({ type, fleetId })
    for (const { summary } of entries) notify(summary)
  }
</script>

{#each captives as { fleet, captor } (fleet.id)}
  <div class="callout row apart">
    <p>{fleet.name} has surrendered to {captor.name}.</p>
    <div class="row">
      <button class="small" onclick={() => settle('prize.take', fleet.id)}>Take as a prize</button>
      <button class="small" onclick={() => settle('prize.release', fleet.id)}>Release</button>
    </div>
  </div>
{/each}
