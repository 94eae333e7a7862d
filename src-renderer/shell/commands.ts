import type { Campaign } from '@shared/campaign/campaign'
import type { AppCommand, ScreenId } from '@shared/ipc/commands'
import { exportCampaign, importCampaign } from '../campaign/transfer'
import { workspace } from '../storage/workspace.svelte'
import { notify } from '../ui/notices.svelte'
import { endTyping, stepThroughTyping, type Direction } from '../ui/typing'
import { askToClose, closeWindow, unsavedDialog } from './closing.svelte'
import { goTo, navigation } from './navigation.svelte'
import { playersScreen } from './players/players-screen.svelte'

/** With `from`, the step is taken only if the campaign is still that one. */
export async function stepThroughHistory(direction: Direction, from?: Campaign): Promise<void> {
  const label = await workspace.step(direction, from)
  notify(label ? `${direction === 'undo' ? 'Undone' : 'Redone'}: ${label}` : `Nothing to ${direction}`)
}

async function undoOrRedo(direction: Direction): Promise<void> {
  if (stepThroughTyping(direction)) return
  // The step might take away the very thing that the dialog is about.
  if (document.querySelector('dialog:modal')) {
    notify(`Close this dialog to ${direction} a change to the campaign`)
    return
  }
  await stepThroughHistory(direction)
  // Not sooner, or the box would show each keystroke that was still being stored.
  endTyping()
}

/** These leave the screen and its dialogs where they are. */
const STAYING: readonly AppCommand[] = ['undo', 'redo', 'about', 'export-campaign']

/** Carries out what the native menu or the window asks for. */
export async function runCommand(command: AppCommand): Promise<unknown> {
  if (command === 'ask-to-close') return askToClose()
  if (command === 'prepare-to-close') return closeWindow()
  if (command === 'players-screen-changed') return playersScreen.refresh()
  const unsaved = unsavedDialog()
  if (unsaved && !STAYING.includes(command)) return unsaved.dispatchEvent(new Event('cancel'))
  if (command === 'import-campaign') return importCampaign()
  if (!workspace.isOpen) return
  switch (command) {
    case 'undo':
    case 'redo':
      return undoOrRedo(command)
    case 'about':
    case 'new-campaign':
      return (navigation.dialog = command)
    case 'export-campaign':
      return exportCampaign()
    case 'new-fleet':
    case 'open-fleet':
      goTo('fleets', command)
      return
    case 'open-party':
      goTo('party', command)
      return
    default:
      goTo(command.replace('show:', '') as ScreenId)
      return
  }
}
