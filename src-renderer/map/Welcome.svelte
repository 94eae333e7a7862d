<!-- Tells a newcomer whose war this is, and what to try. It goes at their first change. -->
<script lang="ts">
  import { welcome } from '../campaign/welcome'
  import { goTo, navigation } from '../shell/navigation.svelte'
  import { workspace } from '../storage/workspace.svelte'
</script>

{#if welcome.value && !workspace.steps.undo}
  <section class="callout stack" aria-label="Welcome">
    <p>
      <strong>This is a sample war.</strong> Try anything: Undo takes it back. <b>Until something happens</b> brings on its
      first battle.
    </p>
    <div class="row">
      <button class="small" onclick={() => goTo('rules')}>Read the guide</button>
      <button class="small" onclick={() => (navigation.dialog = 'new-campaign')}>Start your own…</button>
    </div>
  </section>
{/if}

<style>
  section {
    gap: 0.4rem;
  }
</style>
