<script lang="ts">
  import { call } from '../ipc/call'
  import { connection } from '../storage/connection.svelte'
</script>

{#if connection.isLost}
  <div class="problem row" role="alert">
    <p>
      The database has stopped, which a full or failing disk can cause. All that you saw confirmed is safe, but nothing
      more can be saved. Check the disk, then restart.
    </p>
    <button onclick={() => call('app.restart', null)}>Restart Skymarshal</button>
  </div>
{/if}

<style>
  p {
    flex: 1;
  }
</style>
