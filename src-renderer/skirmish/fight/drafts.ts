// What the DM has decided but not yet played. It outlasts a restart, and stays out of undo.
import { bySideSchema } from '@shared/side'
import { ordersSchema, type Orders } from '@shared/skirmish/input'
import { z } from 'zod'
import { Remembered } from '../../storage/remembered.svelte'

const NO_ORDERS: { round: number; orders: Orders } = { round: 0, orders: {} }

/** They are kept when their round is played, so that undoing it brings them back. */
export const writtenOrders = new Remembered(
  'skirmish-orders',
  z.object({ round: z.int(), orders: ordersSchema }),
  NO_ORDERS,
)

/** Whether the pilot flies each side, and any flyers that differ from their side. */
export const piloting = new Remembered(
  'skirmish-pilots',
  z.object({ sides: bySideSchema(z.boolean()), flyers: z.record(z.string(), z.boolean()) }),
  { sides: { a: false, b: true }, flyers: {} },
)

export function forgetOrders(): void {
  writtenOrders.value = NO_ORDERS
  piloting.value = { ...piloting.value, flyers: {} }
}
