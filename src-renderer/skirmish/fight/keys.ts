import type { PlotStep } from '@shared/skirmish/order'
import { mapValues } from 'es-toolkit'
import { flightOf, nextOf } from '../selection'
import type { OrderBook } from './orders.svelte'

const PLOT_KEYS: Record<string, PlotStep> = {
  arrowup: 'forward',
  arrowleft: 'left',
  arrowright: 'right',
  arrowdown: 'back',
  backspace: 'back',
  pageup: 'up',
  w: 'up',
  pagedown: 'down',
  s: 'down',
}

/** The next flyer that wants an order; failing that, the next that could be given one. */
export function selectNext(book: OrderBook): void {
  const [candidates = []] = [book.awaiting, book.byHand, book.listed].filter(({ length }) => length > 0)
  const next = nextOf(candidates, book.selection[0])
  book.selected = next ? [next.id] : []
}

function nextTarget(book: OrderBook): unknown {
  const [lead] = book.addressed
  if (!lead) return undefined
  const foes = book.pieces.filter(({ side, targetable }) => side !== lead.side && targetable)
  const foe = nextOf(foes, book.pieces[book.orders[lead.id]?.target ?? -1])
  return foe && book.attack(foe.id)
}

export function selectFlight(book: OrderBook): void {
  const [lead] = book.selection
  if (lead) book.selected = flightOf(book.pieces, lead)
}

const COMMANDS: Partial<Record<string, (book: OrderBook) => unknown>> = {
  n: selectNext,
  enter: selectNext,
  a: selectFlight,
  p: (book) => book.suggest(),
  h: (book) => book.handOver(),
  escape: (book) => (book.selected = []),
}

/** These write an order, and so need a flyer that is flown by hand. */
const ORDERS: typeof COMMANDS = {
  ...mapValues(PLOT_KEYS, (step) => (book: OrderBook) => book.plot(step)),
  t: nextTarget,
  delete: (book) => book.clear(),
}

export function pressKey(book: OrderBook, event: KeyboardEvent): unknown {
  const key = event.key.toLowerCase()
  const run = ORDERS[key] ?? COMMANDS[key]
  if (!run) return undefined
  event.preventDefault()
  return book.afterHandOver(() => {
    if (!ORDERS[key] || book.addressed.length > 0) return run(book)
    book.sayWhyUnaddressed()
    return undefined
  })
}
