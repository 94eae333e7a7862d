import { z } from 'zod'
import { describeFaults } from './schema-faults'

/** A fault in what the user gave us. Its message is shown as it is, so it names the cause and the field. */
export class InputError extends Error {
  override name = 'InputError'
}

export function messageOf(error: unknown): string {
  // A schema's own message is a page of JSON.
  if (error instanceof z.core.$ZodError) return describeFaults(error)
  return error instanceof Error ? error.message : String(error)
}
