import { app, dialog, type BrowserWindow } from 'electron'

export function restart(): null {
  app.relaunch()
  app.quit()
  return null
}

/** A crashed page leaves the window blank. A reload would not do: the new page's list numbers would name the old one's lists. */
export async function offerRestart(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    title: 'Skymarshal',
    message: 'Skymarshal’s window has stopped.',
    detail: 'Every change that you saw confirmed is saved.',
    buttons: ['Restart', 'Quit'],
    defaultId: 0,
    cancelId: 1,
    noLink: true,
  })
  if (response === 0) restart()
  else app.quit()
}
