import { InputError } from '@shared/input-error'
import { CHANNELS } from '@shared/ipc/bridge'
import type { Call } from '@shared/ipc/call'
import { launchCalls } from '@shared/ipc/launch-calls'
import type { ListsWanted } from '@shared/ipc/long-lists'
import { attempt } from '@shared/reply'
import { validate } from '@shared/validate'
import type { BrowserWindow } from 'electron'
import { once } from 'es-toolkit'
import { z } from 'zod'
import { openWorkerPool } from '../workers/pool'
import type { CallContext } from './handler'
import { launchHandlers } from './handlers/launch'
import { KeptLists } from './kept-lists'
import { PAGE_URL } from './origin'

interface Directory {
  readonly calls: Readonly<Record<string, Call>>
  readonly handlers: Readonly<Record<string, unknown>>
}
type Handler = (request: unknown, context: CallContext<unknown>) => unknown

const AT_LAUNCH: Directory = { calls: launchCalls, handlers: launchHandlers }

let isEverythingLoaded = false
const everything = once(async (): Promise<Directory> => {
  const [{ CALLS }, { HANDLERS }] = await Promise.all([import('@shared/ipc/contract'), import('./handlers/all')])
  isEverythingLoaded = true
  return { calls: CALLS, handlers: HANDLERS }
})

async function lookUp(name: string): Promise<{ schema: z.ZodType; handle: Handler }> {
  const { calls, handlers } = Object.hasOwn(launchCalls, name) ? AT_LAUNCH : await everything()
  const call = Object.hasOwn(calls, name) ? calls[name] : undefined
  if (!call) throw new InputError(`There is no call named ${name}`)
  return { schema: call.request, handle: handlers[name] as Handler }
}

/** Marks an answer that is no handler's, but asks for lists. */
class Unanswered {
  constructor(readonly lists: ListsWanted) {}
}

const messageSchema = z.tuple([z.int(), z.string(), z.string()])

/** Puts each of a window's calls through to its handler, once it has been checked against the contract. */
export class Switchboard {
  private readonly running = new Map<unknown, AbortController>()
  private readonly lists = new KeptLists()
  private readonly workers = openWorkerPool(new URL('worker.js', import.meta.url))

  constructor(private readonly window: BrowserWindow) {}

  /** Gives JSON. */
  async replyTo(senderUrl: string | undefined, message: unknown[]): Promise<string> {
    const reply = await attempt(() => {
      if (senderUrl !== PAGE_URL) throw new InputError('Only the app’s own page may call')
      return this.answer(...validate(messageSchema, message))
    })
    return JSON.stringify(reply.ok && reply.value instanceof Unanswered ? reply.value.lists : reply)
  }

  cancel(id: unknown): void {
    this.running.get(id)?.abort()
  }

  private async answer(id: number, name: string, json: string): Promise<unknown> {
    const { window, workers } = this
    const received = this.lists.receive(JSON.parse(json))
    if ('wanted' in received) return new Unanswered(received)
    const onProgress = (progress: unknown): void => {
      if (!window.isDestroyed()) window.webContents.send(CHANNELS.progress, id, JSON.stringify(progress))
    }
    const canceller = new AbortController()
    this.running.set(id, canceller)
    try {
      const { schema, handle } = await lookUp(name)
      // Compiling a schema pays only over many calls, and the first frame waits for these few.
      const request = validate(schema, received.request, { jitless: !isEverythingLoaded })
      return received.abridge(await handle(request, { window, workers, signal: canceller.signal, onProgress }))
    } finally {
      this.running.delete(id)
    }
  }
}
