export const CHANNELS = {
  call: 'skymarshal:call',
  cancel: 'skymarshal:cancel',
  progress: 'skymarshal:progress',
  command: 'skymarshal:command',
} as const

/** All that the page can reach. Payloads are JSON text, which crosses the bridge far faster than objects do. */
export interface Bridge {
  call(id: number, name: string, request: string): Promise<string>
  cancel(id: number): void
  onProgress(listener: (id: number, progress: string) => void): void
  onCommand(listener: (command: string) => void): void
}
