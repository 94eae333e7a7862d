<!-- A modal dialog, open for as long as it is mounted. With `onsubmit`, Enter and the submit button both call it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { messageOf } from '@shared/input-error'
  import type { Snippet } from 'svelte'
  import { focusFault } from './faults'
  import { keepFocusWithin } from './take-focus'

  interface Props {
    title: string
    onclose: () => void
    /** The dialog closes when this succeeds, and shows why when it fails. */
    onsubmit?: () => unknown
    submitLabel?: string
    submitDisabled?: boolean
    /** Escape and the cross ask before they drop a form's typing. This tells of changes made by its buttons. */
    unsaved?: boolean
    wide?: boolean
    children: Snippet
  }
  const { title, onclose, onsubmit, submitLabel = 'OK', submitDisabled, unsaved, wide, children }: Props = $props()
  const id = $props.id()
  let dialog: HTMLDialogElement | undefined
  let problem = $state<string>()
  let submitting = $state(false)
  let edited = $state(false)
  let asking = $state(false)
  const atStake = $derived(unsaved === true || (edited && onsubmit !== undefined))

  function open(element: HTMLDialogElement): void {
    dialog = element
    element.showModal()
    // With no field to start in, the browser would pick the cross, or ring the whole of a body that scrolls.
    if (document.activeElement?.matches('.close, .body')) element.focus()
  }

  function oninput({ target }: Event): void {
    asking = false
    edited ||= target instanceof Element && target.matches('textarea, input:not([type])')
  }

  function dismiss(event: Event): void {
    event.preventDefault()
    if (atStake) asking = true
    else dialog?.close()
  }

  /** The question takes the focus, and gives it back. */
  function holdFocus(button: HTMLElement): () => void {
    const before = document.activeElement
    button.focus()
    return () => before instanceof HTMLElement && before.focus()
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (!onsubmit || submitting || focusFault(dialog)) return
    submitting = true
    try {
      await onsubmit()
      dialog?.close()
    } catch (error) {
      problem = messageOf(error)
    } finally {
      submitting = false
    }
  }
</script>

<!-- Chromium lets a second Escape through whatever the page says, unless `closedby` forbids it. -->
<dialog
  class={{ wide }}
  aria-labelledby={id}
  closedby={asking ? 'none' : undefined}
  data-unsaved={atStake ? '' : undefined}
  {oninput}
  oncancel={dismiss}
  {onclose}
  {@attach open}
  {@attach keepFocusWithin}
>
  <!-- With nothing to submit it is no form, or Enter in a field would press the first of its contents' buttons. -->
  <svelte:element this={onsubmit ? 'form' : 'div'} class="sheet" onsubmit={submit}>
    <h2 {id} class="name">{title}</h2>
    <div class="body stack">{@render children()}</div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if asking}
      <div class="row buttons">
        <strong role="alert">Discard your changes?</strong>
        <button type="button" class="danger" onclick={() => dialog?.close()}>Discard</button>
        <button type="button" class="primary" onclick={() => (asking = false)} {@attach holdFocus}>Keep editing</button>
      </div>
    {:else if onsubmit}
      <div class="row buttons">
        <button type="button" onclick={() => dialog?.close()}>Cancel</button>
        <button class="primary" disabled={submitDisabled}>{submitLabel}</button>
      </div>
    {/if}
    <button type="button" class="close quiet icon" aria-label="Close" onclick={dismiss}><X /></button>
  </svelte:element>
</dialog>

<style>
  dialog {
    width: 32rem;
    max-width: calc(100vw - 3rem);
    padding: 0;
    border: 1px solid var(--rule-strong);
    border-radius: 10px;
    outline: none;
    background: var(--surface);
    box-shadow: var(--shadow);
    color: inherit;
  }
  dialog.wide {
    width: 66rem;
  }
  dialog::backdrop {
    background: rgb(10 16 30 / 0.55);
  }
  .sheet {
    display: flex;
    flex-direction: column;
    gap: 0.8rem;
    max-height: calc(100vh - 4rem);
    padding: 1.1rem 1.25rem;
  }
  h2 {
    padding-right: 2.5rem;
  }
  .body {
    position: relative;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
  }
  .buttons {
    justify-content: end;
  }
  .close {
    position: absolute;
    top: 0.8rem;
    right: 0.8rem;
  }
</style>
