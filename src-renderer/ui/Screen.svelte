<!-- A screen's frame: its title and main buttons stay put, and the rest scrolls unless it is to `fill` the window. -->
<script lang="ts">
  import { onMount, tick, type Snippet } from 'svelte'

  interface Props {
    title: string
    subtitle?: string
    actions?: Snippet
    fill?: boolean
    children: Snippet
  }
  const { title, subtitle, actions, fill, children }: Props = $props()
  let heading: HTMLElement | undefined

  // The keyboard starts from the title, and not from the rail, unless something on the screen has a better claim.
  onMount(async () => {
    await tick()
    if (!document.activeElement?.closest('main, dialog, [role=menu]')) heading?.focus()
  })
</script>

<header>
  <h1 tabindex="-1" bind:this={heading}>{title}</h1>
  <p class="muted">{subtitle}</p>
  <div class="row">{@render actions?.()}</div>
</header>
<div class={['body', { fill }]}>{@render children()}</div>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.9rem;
    min-height: 3.6rem;
    margin: 0 1.25rem;
    padding-block: 0.4rem;
    border-bottom: 3px double var(--rule-strong);
  }
  h1 {
    outline: none;
  }
  p {
    flex: 1;
    min-width: 0;
    padding-top: 0.35rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .body {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 1rem;
    min-height: 0;
    padding: 1rem 1.25rem;
    overflow-y: auto;
  }
  .fill {
    overflow: hidden;
  }
  /* The buttons give up their pictures to stay on one line. */
  @media (width < 1200px) {
    header :global(button:not(.icon)) {
      padding-inline: 0.5rem;
    }
    header :global(button:not(.icon, [aria-haspopup]) > svg) {
      display: none;
    }
  }
</style>
