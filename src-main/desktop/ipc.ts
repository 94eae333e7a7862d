import { CHANNELS } from '@shared/ipc/bridge'
import type { BrowserWindow } from 'electron'
import { debounce, once } from 'es-toolkit'

/** Long enough for a page to have taken delivery of the scripts and styles that it asked for. */
const LULL_MS = 30

const loadSwitchboard = once(() => import('./switchboard'))

/** Loading holds up the thread that serves the page's files. So it waits for a lull, and is done while they are run. */
export const prepareToAnswer = debounce(() => void loadSwitchboard(), LULL_MS)

/** Hears the window's calls from the first, and answers them in order once the rules have loaded. */
export function answerCalls(window: BrowserWindow): void {
  const switchboard = once(async () => new (await loadSwitchboard()).Switchboard(window))
  const { ipc } = window.webContents
  ipc.handle(CHANNELS.call, ({ senderFrame }, ...message: unknown[]) => {
    const senderUrl = senderFrame?.url
    return switchboard().then((loaded) => loaded.replyTo(senderUrl, message))
  })
  ipc.on(CHANNELS.cancel, (_, id: unknown) => void switchboard().then((loaded) => loaded.cancel(id)))
}
