import { InputError, messageOf } from './input-error'

/** A result or an error in a form that can cross between processes and threads. */
export type Reply<Value> = { ok: true; value: Value } | { ok: false; message: string; badInput: boolean }

export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { ok: true, value: await work() }
  } catch (error) {
    return { ok: false, message: messageOf(error), badInput: error instanceof InputError }
  }
}

export function unwrap<Value>(reply: Reply<Value>): Value {
  if (reply.ok) return reply.value
  throw reply.badInput ? new InputError(reply.message) : new Error(reply.message)
}
