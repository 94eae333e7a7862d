// Orders that were written for the coming round, and that a correction has overtaken.
import type { Order } from '@shared/skirmish/order'
import type { Flyer, Skirmish } from '@shared/skirmish/state'
import type { StoredFight } from '@shared/skirmish/stored/fight'
import { countOf, formatList, midSentence } from '@shared/wording'
import { orderRefusal } from '../../skirmish/round/check-order'
import { snapshot, type Transaction } from '../transaction'

const MOST_NAMED = 4
/** What a move is plotted from. */
const STARTING_POINT = ['x', 'y', 'z', 'heading', 'condition'] as const

/** One that was not legal before is still being plotted, and is left to the DM. */
function isStale(before: Skirmish, after: Skirmish, flyer: Flyer, order: Order): boolean {
  const was = before.flyers[flyer.id]
  if (!was || STARTING_POINT.some((key) => was[key] !== flyer[key])) return true
  return orderRefusal(after, flyer, order) !== undefined && orderRefusal(before, was, order) === undefined
}

export function dropStaleOrders(tx: Transaction, fight: StoredFight, before: Skirmish, after: Skirmish): void {
  const orders = snapshot(fight.orders)
  const stale = after.flyers.filter((flyer) => {
    const order = orders[flyer.id]
    return order !== undefined && isStale(before, after, flyer, order)
  })
  if (stale.length === 0) return
  fight.orders = Object.fromEntries(
    Object.entries(orders).filter(([id]) => !stale.some((one) => one.id === Number(id))),
  )
  if (after.outcome) return
  const who =
    stale.length > MOST_NAMED ? countOf(stale.length, 'flyer') : formatList(stale.map(({ name }) => midSentence(name)))
  tx.notify(
    stale.length === 1
      ? `The order for ${who} no longer fits, and was dropped.`
      : `The orders for ${who} no longer fit, and were dropped.`,
  )
}
