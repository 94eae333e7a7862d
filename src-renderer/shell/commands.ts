import type { AppCommand, ScreenId } from '@shared/ipc/commands'
import { exportCampaign, importCampaign } from '../campaign/transfer'
import { call } from '../ipc/call'
import { workspace } from '../storage/workspace.svelte'
import { notify } from '../ui/notices.svelte'
import { goTo, navigation } from './navigation.svelte'

export async function stepThroughHistory(direction: 'undo' | 'redo'): Promise<void> {
  const label = await workspace.step(direction)
  notify(label ? `${direction === 'undo' ? 'Undone' : 'Redone'}: ${label}` : `Nothing to ${direction}`)
}

/** While the DM is typing, undo belongs to the text, for as long as the text has anything to undo. */
function undoTyping(direction: 'undo' | 'redo'): boolean {
  if (!document.activeElement?.matches('textarea, input:not([type]), [type=text], [type=search]')) return false
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else drives a text box's own history
  return document.execCommand(direction)
}

/** Carries out what the native menu or the window asks for. */
export async function runCommand(command: AppCommand): Promise<unknown> {
  if (command === 'prepare-to-close') {
    // Leaving a field stores what was typed in it.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
    await workspace.settle()
    return call('app.readyToClose', null)
  }
  if (command === 'import-campaign') return importCampaign()
  if (!workspace.isOpen) return
  switch (command) {
    case 'undo':
    case 'redo':
      if (undoTyping(command) || document.querySelector('dialog:modal')) return
      return stepThroughHistory(command)
    case 'about':
    case 'new-campaign':
      return (navigation.dialog = command)
    case 'export-campaign':
      return exportCampaign()
    case 'new-fleet':
    case 'open-fleet':
      goTo('fleets', command)
      return
    default:
      goTo(command.replace('show:', '') as ScreenId)
      return
  }
}
