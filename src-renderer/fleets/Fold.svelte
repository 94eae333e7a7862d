<!-- A part of a form that folds away. Its contents exist only while it is open. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    /** What is inside, in a few words. */
    gist?: string
    open?: boolean
    /** Drawn as an item of a list. */
    boxed?: boolean
    children: Snippet
  }
  const { title, gist, open: startsOpen = false, boxed, children }: Props = $props()
  // svelte-ignore state_referenced_locally
  let open = $state(startsOpen)
</script>

<details class={{ boxed }} bind:open>
  <summary>{title} <span class="muted small">{gist}</span></summary>
  {#if open}<div class="stack" role="group" aria-label={title}>{@render children()}</div>{/if}
</details>

<style>
  summary {
    overflow: hidden;
    outline-offset: -1px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  span {
    margin-left: 0.3rem;
    font-weight: 400;
  }
  .stack {
    gap: 0.5rem;
    padding-bottom: 0.4rem;
  }
  .boxed {
    padding: 0.1rem 0.6rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .boxed > summary {
    font-weight: 500;
  }
</style>
