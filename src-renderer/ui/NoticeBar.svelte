<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { notices } from './notices.svelte'

  /** A path, or a file's name and a colon. Any other error is given a capital. */
  const BEGINS_WITH_FILE = /^(?:\/|[^:\n]*\.\w{2,4}:)/

  // A popover is in the top layer, so it shows above an open dialog.
  const raise = (element: HTMLElement): void => element.showPopover()
  const isDialogOpen = (): boolean => document.querySelector('dialog:modal') !== null
</script>

{#key [notices.error, notices.news]}
  <div class={['notices', { low: isDialogOpen() }]} popover="manual" {@attach raise}>
    {#each ['error', 'news'] as const as slot (slot)}
      {const notice = $derived(notices[slot])}
      {#if notice}
        <div class={['notice', slot]} role={slot === 'error' ? 'alert' : 'status'}>
          <p class={{ verbatim: BEGINS_WITH_FILE.test(notice.text) }}>{notice.text}</p>
          {#if notice.action}
            {const { label, run } = $derived(notice.action)}
            <button class="small" onclick={() => [run(), (notices[slot] = undefined)]}>{label}</button>
          {/if}
          <button class="quiet small icon" aria-label="Dismiss" onclick={() => (notices[slot] = undefined)}>
            <X />
          </button>
        </div>
      {/if}
    {/each}
  </div>
{/key}

<style>
  .notices {
    /* Clear of the timelines under the map and the skirmish. */
    inset: auto auto 3rem 50%;
    display: grid;
    gap: 0.5rem;
    padding: 0;
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
    translate: -50%;
  }
  /* Below a tall dialog's buttons. */
  .low {
    bottom: 1rem;
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    max-width: 40rem;
    padding: 0.45rem 0.5rem 0.45rem 0.9rem;
    border: 1px solid var(--rule-strong);
    border-radius: 8px;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .error {
    border-color: var(--danger);
    background: var(--danger-wash);
  }
  .verbatim::first-letter {
    text-transform: none;
  }
  p {
    flex: 1;
    max-height: 40vh;
    overflow-y: auto;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
