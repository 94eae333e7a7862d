<!-- A modal dialog, open for as long as it is mounted. With `onsubmit`, Enter and the submit button both call it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { messageOf } from '@shared/input-error'
  import type { Snippet } from 'svelte'

  interface Props {
    title: string
    onclose: () => void
    /** The dialog closes when this succeeds, and shows why when it fails. */
    onsubmit?: () => unknown
    submitLabel?: string
    submitDisabled?: boolean
    wide?: boolean
    children: Snippet
  }
  const { title, onclose, onsubmit, submitLabel = 'OK', submitDisabled, wide, children }: Props = $props()
  const id = $props.id()
  let dialog: HTMLDialogElement | undefined
  let problem = $state<string>()
  let submitting = $state(false)

  function open(element: HTMLDialogElement): void {
    dialog = element
    element.showModal()
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    if (!onsubmit || submitting || dialog?.querySelector('[aria-invalid=true]')) return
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

<dialog class={{ wide }} aria-labelledby={id} {onclose} {@attach open}>
  <!-- With nothing to submit it is no form, or Enter in a field would press the first of its contents' buttons. -->
  <svelte:element this={onsubmit ? 'form' : 'div'} class="sheet" onsubmit={submit}>
    <h2 {id} class="name">{title}</h2>
    <div class="body stack">{@render children()}</div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if onsubmit}
      <div class="row buttons">
        <button type="button" onclick={() => dialog?.close()}>Cancel</button>
        <button class="primary" disabled={submitDisabled}>{submitLabel}</button>
      </div>
    {/if}
    <button type="button" class="close quiet icon" aria-label="Close" onclick={() => dialog?.close()}><X /></button>
  </svelte:element>
</dialog>

<style>
  dialog {
    width: 32rem;
    max-width: calc(100vw - 3rem);
    padding: 0;
    border: 1px solid var(--rule-strong);
    border-radius: 10px;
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
