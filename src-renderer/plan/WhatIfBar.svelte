<script lang="ts">
  import { whatIf } from './what-if.svelte'
</script>

{#if whatIf.trials.length > 0}
  <section class="callout row" aria-label="What if">
    <ol class="plain-list">
      {#each whatIf.trials as { label }, index (index)}
        <li><b>{index === 0 ? 'What if:' : 'and:'}</b> {label}</li>
      {/each}
    </ol>
    {#if whatIf.trials.length > 1}<button class="small" onclick={() => whatIf.takeBack()}>
        Take back the last
      </button>{/if}
    <button class="small" onclick={() => whatIf.discard()}>Discard</button>
    <button class="small primary" disabled={whatIf.busy} onclick={() => whatIf.apply()}>Apply to campaign</button>
  </section>
{/if}

<style>
  ol {
    flex: 1 1 16rem;
  }
</style>
