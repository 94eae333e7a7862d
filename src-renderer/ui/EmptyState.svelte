<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    /** What to do next. */
    advice: string
    children?: Snippet
  }
  const { title, advice, children }: Props = $props()
</script>

<div class="stack">
  <h2>{title}</h2>
  <p class="muted">{advice}</p>
  <div class="row">{@render children?.()}</div>
</div>

<style>
  .stack {
    align-items: center;
    max-width: 30rem;
    margin: auto;
    padding: 2rem 1rem;
    text-align: center;
    text-wrap: balance;
  }
  .row {
    justify-content: center;
  }
</style>
