<!-- Badges for whatever is out of the ordinary about a fleet. -->
<script lang="ts">
  import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
  import { capitalise } from '@shared/wording'

  const { fleet }: { fleet: CampaignFleet } = $props()
</script>

{#if fleet.fatigue !== 'none'}<span class="badge warning">{capitalise(fleet.fatigue)} fatigue</span>{/if}
