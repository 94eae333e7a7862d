import type { Bridge } from '@shared/ipc/bridge'
import type { ProgressOf, RequestOf, ResponseOf } from '@shared/ipc/call'
import type { AppCommand } from '@shared/ipc/commands'
import type { CallName, Calls } from '@shared/ipc/contract'
import type { ListsWanted } from '@shared/ipc/long-lists'
import { unwrap, type Reply } from '@shared/reply'
import { PackedRequest } from './packed-request'

export type Request<Name extends CallName> = RequestOf<Calls[Name]>
export type Response<Name extends CallName> = ResponseOf<Calls[Name]>

export interface CallOptions<Name extends CallName> {
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: ProgressOf<Calls[Name]>) => void
}

const MOST_BUSY_MS = 1000

const bridge = (window as unknown as { skymarshal: Bridge }).skymarshal
const progressListeners = new Map<number, ((progress: never) => void) | undefined>()
let lastId = 0

bridge.onProgress((id, json) => progressListeners.get(id)?.(JSON.parse(json) as never))

/** Asks the main process. */
export const call = async <Name extends CallName>(
  name: Name,
  request: Request<Name>,
  options?: CallOptions<Name>,
): Promise<Response<Name>> => await callPacked(name, new PackedRequest(request), options)

export async function callPacked<Name extends CallName>(
  name: Name,
  request: PackedRequest,
  { signal, onProgress }: CallOptions<Name> = {},
): Promise<Response<Name>> {
  const id = ++lastId
  const cancel = (): void => bridge.cancel(id)
  signal?.addEventListener('abort', cancel)
  progressListeners.set(id, onProgress)
  try {
    const sent: number[] = []
    for (let asking = bridge.call(id, name, request.json); ;) {
      const reply = JSON.parse(await asking) as Reply<Response<Name>> | ListsWanted
      if (!('wanted' in reply)) return request.unpack(unwrap(reply))
      // Another call may push a list out meanwhile. Each try carries more of them, so this ends.
      sent.push(...reply.wanted)
      asking = bridge.call(id, name, request.jsonWith(sent))
      if (signal?.aborted) cancel()
    }
  } finally {
    progressListeners.delete(id)
    signal?.removeEventListener('abort', cancel)
  }
}

/** Resolves once the page has nothing left to draw, and waits for no answer. */
export async function whenQuiet(): Promise<void> {
  do await new Promise((resume) => requestIdleCallback(resume, { timeout: MOST_BUSY_MS }))
  while (progressListeners.size > 0)
}

export const onCommand = (listener: (command: AppCommand) => void): void =>
  bridge.onCommand((command) => listener(command as AppCommand))
