<script lang="ts">
  import type { Frame } from '@shared/skirmish/frame'
  import LogChapter from './LogChapter.svelte'

  interface Props {
    chapters: Frame['log']
    withMoves: boolean
    isMidRound: boolean
  }
  const { chapters, withMoves, isMidRound }: Props = $props()

  /** The latest round is at the top. It is read from its start, but followed at its end while it is being played. */
  function showLatest(list: HTMLElement): void {
    void chapters
    const overflow = (list.firstElementChild?.clientHeight ?? 0) - list.clientHeight
    list.scrollTop = isMidRound ? Math.max(0, overflow) : 0
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (so that the keyboard can scroll it) -->
<div class="log small" role="log" aria-label="Log" tabindex="0" {@attach showLatest}>
  {#each chapters as chapter, index (chapter.moment)}
    <LogChapter {chapter} {withMoves} isInProgress={isMidRound && index === 0} />
  {:else}
    <p class="muted">What happens will be written here. Open a line to see its rolls.</p>
  {/each}
  {#if (chapters.at(-1)?.moment ?? 0) > 1}<p class="muted">Earlier rounds are on the timeline.</p>{/if}
</div>

<style>
  .log {
    flex: 1;
    contain: size;
    overflow-y: auto;
  }
</style>
