<!-- One round of the log: what matters most, and then a line for each deed. -->
<script lang="ts">
  import type { AccountLine } from '@shared/skirmish/account'
  import type { Chapter } from '@shared/skirmish/frame'
  import { formatNumber } from '@shared/wording'
  import FoldedLine from '../../ui/FoldedLine.svelte'

  interface Props {
    chapter: Chapter
    withMoves: boolean
    /** The log is following its end. */
    isInProgress: boolean
  }
  const { chapter, withMoves, isInProgress }: Props = $props()
  const { title, headlines, deeds, moves } = $derived(chapter)

  /** A crowd's round has hundreds of deeds. Those that fill the log's box come first, and more as it is scrolled. */
  const LINES = { atFirst: 15, unasked: 60 } as const
  let wanted = $state<number>(LINES.atFirst)
  const shown = $derived(deeds.slice(0, Math.max(wanted, isInProgress ? LINES.unasked : 0)))

  function showMoreWhenSeen(button: Element): () => void {
    const observer = new IntersectionObserver((changes) => {
      if (changes.some(({ isIntersecting }) => isIntersecting)) wanted = Math.max(wanted, LINES.unasked)
    })
    observer.observe(button)
    return () => observer.disconnect()
  }
</script>

{#snippet line({ text, side, details, isGrave }: AccountLine, leads: boolean)}
  <div class={['line name', side && `side-${side}`, { leads, grave: isGrave }]}>
    <div><FoldedLine {text} {details} {leads} /></div>
  </div>
{/snippet}

<section>
  <h3>{title}</h3>
  {#each headlines as headline, index (index)}{@render line(headline, true)}{/each}
  {#each shown as deed, index (index)}{@render line(deed, false)}{/each}
  {#if shown.length < deeds.length}
    <button class="small" onclick={() => (wanted = Infinity)} {@attach showMoreWhenSeen}>
      Show {formatNumber(deeds.length - shown.length)} more
    </button>
  {/if}
  {#if withMoves}
    {#each moves as move, index (index)}<p class="name muted">{move}</p>{/each}
  {:else if headlines.length + deeds.length === 0}
    <p class="muted">Only flying.</p>
  {/if}
</section>

<style>
  h3 {
    padding: 0.25rem 0 0.1rem;
    font-size: 1.1rem;
  }
  .line {
    display: flex;
    align-items: baseline;
    padding: 0.12rem 0;
  }
  .line::before {
    flex: none;
  }
  .line > div {
    min-width: 0;
  }
  .leads {
    margin-bottom: 0.2rem;
    padding: 0.15rem 0.35rem;
    border-radius: 4px;
    background: var(--accent-wash);
    font-size: 1.1em;
  }
  .grave {
    outline: 1px solid var(--danger);
    outline-offset: -1px;
    background: var(--danger-wash);
    color: var(--danger);
  }
</style>
