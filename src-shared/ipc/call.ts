import type { z } from 'zod'

/** One entry of the IPC contract. `response` and `progress` exist only as types. */
export interface Call<Request extends z.ZodType = z.ZodType, Response = unknown, Progress = unknown> {
  readonly request: Request
  readonly response?: Response
  readonly progress?: Progress
}

export type RequestOf<Entry extends Call> = z.input<Entry['request']>
export type ResponseOf<Entry extends Call> = Entry extends Call<z.ZodType, infer Response> ? Response : never
export type ProgressOf<Entry extends Call> = Entry extends Call<z.ZodType, unknown, infer Progress> ? Progress : never

/** Declares a call, as in `takes(schema).gives<Result>()`. Everything crosses as JSON. */
export function takes<Request extends z.ZodType>(
  request: Request,
): { gives: <Response, Progress = never>() => Call<Request, Response, Progress> } {
  return { gives: () => ({ request }) }
}

/** Where a file was written, or null if the DM cancelled the dialog. */
export type SavedPath = string | null
