import type { Call, ProgressOf, ResponseOf } from '@shared/ipc/call'
import type { BrowserWindow } from 'electron'
import type { z } from 'zod'
import type { Job } from '../jobs/job'
import type { Tasks, Workers } from '../workers/tasks'

/** What a handler has besides its request. It is also the Job for any long work. */
export interface CallContext<Progress> extends Required<Job<Tasks, Progress>> {
  readonly window: BrowserWindow
  readonly workers: Workers
}

/** A function for each call. Requests arrive already checked. */
export type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (
    request: z.output<Calls[Name]['request']>,
    context: CallContext<ProgressOf<Calls[Name]>>,
  ) => ResponseOf<Calls[Name]> | Promise<ResponseOf<Calls[Name]>>
}
