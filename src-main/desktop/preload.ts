import { CHANNELS, type Bridge } from '@shared/ipc/bridge'
import { contextBridge, ipcRenderer } from 'electron'

declare const localStorage: { readonly length: number }
declare const indexedDB: { databases(): Promise<unknown> }

// The first use of either store goes through the main process's thread, which will soon be busy loading the rules.
// The page meets any fault for itself.
void Promise.allSettled([new Promise((opened) => opened(localStorage.length)), indexedDB.databases()])

const bridge: Bridge = {
  call: (id, name, request) => ipcRenderer.invoke(CHANNELS.call, id, name, request),
  cancel: (id) => ipcRenderer.send(CHANNELS.cancel, id),
  onProgress(listener) {
    ipcRenderer.on(CHANNELS.progress, (_, id: number, progress: string) => listener(id, progress))
  },
  onCommand(listener) {
    ipcRenderer.on(CHANNELS.command, (_, command: string) => listener(command))
  },
}

contextBridge.exposeInMainWorld('skymarshal', bridge)
