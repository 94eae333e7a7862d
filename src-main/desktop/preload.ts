import { CHANNELS, type Bridge } from '@shared/ipc/bridge'
import { contextBridge, ipcRenderer } from 'electron'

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
