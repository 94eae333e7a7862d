import type { Piece, Scene } from '@shared/board/frame'
import type { Side } from '@shared/side'
import { ahead, distance, type Point, type Spot } from '@shared/skirmish/geometry'
import type { Orders } from '@shared/skirmish/input'
import { STAY, type Move, type Order, type PlotStep } from '@shared/skirmish/order'
import { least } from 'd3'
import { call } from '../../ipc/call'
import { piloting, writtenOrders } from './drafts'

const STRAIGHT_ON_FEET = 10_000

export const isPiloted = ({ id, side }: Piece): boolean => piloting.value.flyers[id] ?? piloting.value.sides[side]

export function pilotFlyers(pieces: readonly Piece[], piloted: boolean): void {
  const flyers = Object.fromEntries(pieces.map(({ id }) => [id, piloted]))
  piloting.value = { ...piloting.value, flyers: { ...piloting.value.flyers, ...flyers } }
}

export function pilotSide(side: Side, piloted: boolean, pieces: readonly Piece[]): void {
  const { sides, flyers } = piloting.value
  piloting.value = {
    sides: { ...sides, [side]: piloted },
    flyers: Object.fromEntries(Object.entries(flyers).filter(([id]) => pieces[Number(id)]?.side !== side)),
  }
}

/** The orders being written for the coming round, and the flyers that the DM is giving them to. */
export class OrderBook {
  selected = $state.raw<readonly number[]>([])

  readonly pieces = $derived.by(() => this.scene()?.frame.pieces ?? [])
  readonly selection = $derived(this.selected.flatMap((id) => this.pieces[id] ?? []))
  readonly byHand = $derived.by(() =>
    this.isOpen() ? this.pieces.filter((piece) => piece.takesOrders && !isPiloted(piece)) : [],
  )
  /** Those of the selection that the next order goes to. The first leads. */
  readonly addressed = $derived(this.selection.filter((piece) => this.byHand.includes(piece)))
  readonly orders: Orders = $derived.by(() => {
    const { round, orders } = writtenOrders.value
    if (round !== this.scene()?.frame.round) return {}
    return Object.fromEntries(this.byHand.flatMap(({ id }) => (orders[id] ? [[id, orders[id]]] : [])))
  })
  readonly awaiting = $derived(this.byHand.filter(({ id }) => !this.orders[id]))

  /** The moves that the pilot wrote, which a new target may replace. */
  private readonly suggested = new WeakSet<Move>()
  private readonly goals = new WeakMap<Move, Spot>()
  private queue: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly scene: () => Scene | undefined,
    private readonly isOpen: () => boolean,
  ) {}

  altitudeOf({ id, z }: Piece): number {
    return z + (this.orders[id]?.move.climb ?? 0)
  }

  /** The leader makes for the spot, and the rest keep their places around it. */
  flyTo(spot: Spot): Promise<void> {
    return this.steer((piece, lead) => ({
      x: spot.x + piece.x - lead.x,
      y: spot.y + piece.y - lead.y,
      z: this.altitudeOf(piece),
    }))
  }

  /** Each keeps the destination it had: one that was clicked, or where its path now `ends`. */
  flyAt(z: number, ends: (piece: Piece) => Spot | undefined): Promise<void> {
    return this.steer((piece) => {
      const move = this.orders[piece.id]?.move
      const { x, y } = (move && this.goals.get(move)) ?? ends(piece) ?? ahead(piece, piece.heading, STRAIGHT_ON_FEET)
      return { x, y, z }
    })
  }

  plot(step: PlotStep): Promise<void> {
    return this.write(async ({ fight }, pieces) => {
      const moves = pieces.map(({ id }) => ({ flyer: id, move: this.orders[id]?.move ?? STAY }))
      return this.withMoves(await call('skirmish.plot', { fight, moves, step }))
    })
  }

  /** The pilot writes the orders, to be changed or played as they are. */
  suggest(): Promise<void> {
    return this.write((scene, pieces) => this.askPilot(scene, pieces))
  }

  /** A path that the DM plotted is kept. For the rest, the pilot finds one to the foe. */
  attack(target: number): Promise<void> {
    return this.write(async (scene, pieces) => {
      const plotted = pieces.flatMap(({ id }): [number, Order][] => {
        const order = this.orders[id]
        if (!order || this.suggested.has(order.move)) return []
        const { targetSeat, secondTarget, ...rest } = order
        return [[id, { ...rest, target }]]
      })
      return { ...(await this.askPilot(scene, pieces, target)), ...Object.fromEntries(plotted) }
    })
  }

  /** Changes anything but the move. A flyer with no order yet starts from the pilot's. */
  amend(changes: Partial<Order>): Promise<void> {
    return this.write(async (scene, pieces) => {
      const usual = await this.askPilot(scene, pieces, changes.action === 'land' ? undefined : changes.target)
      return Object.fromEntries(
        pieces.map(({ id }) => [id, { move: STAY, ...(this.orders[id] ?? usual[id]), ...changes }]),
      )
    })
  }

  clear(): void {
    const kept = Object.entries(this.orders).filter(([id]) => !this.selected.includes(Number(id)))
    writtenOrders.value = { ...writtenOrders.value, orders: Object.fromEntries(kept) }
  }

  /** The orders, once everything asked for has been written. */
  async finished(): Promise<Orders> {
    await this.queue
    return this.orders
  }

  private async askPilot({ fight }: Scene, pieces: readonly Piece[], target?: number): Promise<Orders> {
    const orders = await call('skirmish.suggest', { fight, flyers: pieces.map(({ id }) => id), target })
    for (const { move } of Object.values(orders)) this.suggested.add(move)
    return orders
  }

  private steer(goalOf: (piece: Piece, lead: Piece) => Point): Promise<void> {
    return this.write(async ({ fight }, pieces) => {
      const goals = pieces.map((piece) => ({ flyer: piece.id, goal: goalOf(piece, pieces[0] ?? piece) }))
      const moves = await call('skirmish.steer', { fight, goals })
      for (const [index, { goal }] of goals.entries()) if (moves[index]) this.goals.set(moves[index].move, goal)
      return this.withMoves(moves)
    })
  }

  /** A new order starts with the nearest foe as its target. */
  private withMoves(moves: readonly { flyer: number; move: Move }[]): Orders {
    const nearestFoe = (own: Piece | undefined): number | undefined =>
      own &&
      least(
        this.pieces.filter(({ side, takesOrders }) => side !== own.side && takesOrders),
        (foe: Piece) => distance(own, foe),
      )?.id
    return Object.fromEntries(
      moves.map(({ flyer, move }) => [
        flyer,
        { ...(this.orders[flyer] ?? { target: nearestFoe(this.pieces[flyer]) }), move },
      ]),
    )
  }

  /** In turn, so that quick key presses each build on the last. */
  private write(compose: (scene: Scene, pieces: readonly Piece[]) => Promise<Orders>): Promise<void> {
    const [scene, pieces] = [this.scene(), this.addressed]
    const written = this.queue.then(async () => {
      if (!scene || pieces.length === 0) return
      const orders = await compose(scene, pieces)
      if (scene === this.scene())
        writtenOrders.value = { round: scene.frame.round, orders: { ...this.orders, ...orders } }
    })
    this.queue = written.catch(() => undefined)
    return written
  }
}
