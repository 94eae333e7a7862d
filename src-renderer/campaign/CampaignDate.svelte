<script lang="ts">
  import { formatDate } from '@shared/calendar'
  import { workspace } from '../storage/workspace.svelte'
</script>

<p>{formatDate(workspace.campaign.date)}</p>
