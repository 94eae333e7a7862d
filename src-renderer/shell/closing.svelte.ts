import { call } from '../ipc/call'
import { workspace } from '../storage/workspace.svelte'

/** While the DM is asked whether to close, the title of the dialog whose edits that would drop. */
export const closing = $state<{ unsavedTitle?: string }>({})

export const unsavedDialog = (): HTMLDialogElement | undefined =>
  [...document.querySelectorAll<HTMLDialogElement>('dialog[data-unsaved]')].at(-1)

export async function closeWindow(): Promise<void> {
  // Leaving a field stores what was typed in it.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
  await workspace.settle()
  await call('app.readyToClose', null)
}

export async function askToClose(): Promise<void> {
  const unsaved = unsavedDialog()
  if (!unsaved) return closeWindow()
  closing.unsavedTitle = unsaved.querySelector('h2')?.textContent ?? ''
  await call('app.stayOpen', null)
}
