import type { CharacterAction, CharacterActions } from '@shared/skirmish/character-action'
import type { Piece, Scene } from '@shared/skirmish/frame'
import { itemAt } from '@shared/lists'
import { ahead, distance, type Point, type Spot } from '@shared/skirmish/geometry'
import { isWall } from '@shared/skirmish/ground'
import type { Orders } from '@shared/skirmish/input'
import { isSameMove, STAY, type Move, type Order, type PlotStep } from '@shared/skirmish/order'
import { midSentence } from '@shared/wording'
import { least } from 'd3'
import { unionBy } from 'es-toolkit'
import { call } from '../../ipc/call'
import { workspace } from '../../storage/workspace.svelte'
import { notify } from '../../ui/notices.svelte'
import { showPilotsOrder } from './pilots-order'
import { isPiloted, pilotFlyers } from './piloting'

const STRAIGHT_ON_FEET = 10_000

/** Null takes an order away. */
type Edit = Record<string, Order | null>

/** An ace's reason does not hold for an order that the DM has changed. */
const changed = ({ reason, ...order }: Partial<Order>, changes: Partial<Order>): Order => ({
  move: STAY,
  ...order,
  ...changes,
})

/** The orders and characters' actions being written for the coming round, and the flyers that the DM is addressing. */
export class OrderBook {
  selected = $state.raw<readonly number[]>([])

  /** Shown at once, while they are on their way into the campaign. */
  private unsaved = $state.raw<readonly Edit[]>([])

  readonly pieces = $derived.by(() => this.scene()?.frame.pieces ?? [])
  /** Without what is left of the flyers of characters who are back on a deck. */
  readonly listed = $derived(this.pieces.filter(({ vacated }) => !vacated))
  readonly selection = $derived(this.selected.flatMap((id) => this.pieces[id] ?? []))
  readonly byHand = $derived.by(() =>
    this.isOpen() ? this.pieces.filter((piece) => piece.takesOrders && !isPiloted(piece)) : [],
  )
  /** Those of the selection that the next order goes to. The first leads. */
  readonly addressed = $derived(this.selection.filter((piece) => this.byHand.includes(piece)))
  readonly orders: Orders = $derived.by(() => {
    const orders = Object.assign({}, this.stored(), ...this.unsaved) as Edit
    return Object.fromEntries(this.byHand.flatMap(({ id }) => (orders[id] ? [[id, orders[id]]] : [])))
  })
  readonly awaiting = $derived(this.byHand.filter(({ id }) => !this.orders[id]))
  readonly actions: CharacterActions = $derived(workspace.campaign.skirmishes.at(-1)?.fight?.actions ?? {})

  /** By flyer: the move that the pilot wrote, which a new target may replace; and the one to a spot that was clicked. */
  private readonly suggested: Record<string, Move> = {}
  private readonly steered: Record<string, { move: Move; goal: Spot }> = {}
  private queue: Promise<unknown> = Promise.resolve()
  private handingOver: Promise<unknown> | undefined

  constructor(
    private readonly scene: () => Scene | undefined,
    private readonly stored: () => Orders,
    readonly isOpen: () => boolean,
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
      const { x, y } = this.clickedFor(piece.id) ?? ends(piece) ?? ahead(piece, piece.heading, STRAIGHT_ON_FEET)
      return { x, y, z }
    })
  }

  /** A change of height keeps a destination that was clicked, and finds a new path to it. */
  plot(step: PlotStep): Promise<void> {
    return this.write(async ({ handle }, pieces) => {
      if (step === 'back' && !pieces.some(({ id }) => this.orders[id])) return {}
      const moves = pieces.map(({ id }) => ({ flyer: id, move: this.orders[id]?.move ?? STAY }))
      const plotted = await call('skirmish.plot', { handle, moves, step })
      const goals = plotted.flatMap(({ flyer, move }, index) => {
        const spot = (step === 'up' || step === 'down') && this.clickedFor(flyer)
        return spot ? { flyer, goal: { x: spot.x, y: spot.y, z: itemAt(pieces, index).z + move.climb } } : []
      })
      return this.withMoves(
        unionBy(goals.length > 0 ? await this.movesTo(handle, goals) : [], plotted, ({ flyer }) => flyer),
      )
    })
  }

  /** The pilot writes the orders, to be changed or played as they are. For a flyer that it flies itself, it only tells. */
  async suggest(): Promise<void> {
    const [scene, [lead]] = [this.scene(), this.selection]
    if (this.addressed.length > 0) await this.write((now, pieces) => this.askPilot(now, pieces))
    else if (scene && this.isOpen() && lead?.takesOrders) await showPilotsOrder(scene, lead, this.actions)
    else this.sayWhyUnaddressed()
  }

  /** For an order that has nobody to go to. */
  sayWhyUnaddressed(): void {
    const piloted = this.selection.filter(({ takesOrders }) => takesOrders)
    const [lead] = piloted
    if (!this.isOpen()) notify('No orders can be given at this moment of the fight.')
    else if (!lead) notify('First select a flyer that is still in the fight. N selects the next.')
    else {
      const text = `The pilot is in charge of ${midSentence(lead.name)}. Press H to give its orders by hand.`
      notify(text, { label: 'Take over', run: () => pilotFlyers(piloted, false) })
    }
  }

  /** From the pilot to the DM, or back. */
  async handOver(): Promise<void> {
    const pieces = this.selection.filter(({ takesOrders }) => takesOrders)
    const [lead] = pieces
    if (!lead || !this.isOpen()) {
      this.sayWhyUnaddressed()
      return
    }
    const stored = pilotFlyers(pieces, !isPiloted(lead))
    this.handingOver = stored.catch(() => undefined).then(() => (this.handingOver = undefined))
    await stored
  }

  /** For work that depends on who flies the selection. It is done at once, unless that is just changing. */
  afterHandOver(work: () => unknown): unknown {
    return this.handingOver ? this.handingOver.then(() => this.afterHandOver(work)) : work()
  }

  /** A path that the DM plotted is kept. For the rest, the pilot finds one to the foe. */
  attack(target: number): Promise<void> {
    return this.write(async (scene, pieces) => {
      const plotted = pieces.flatMap(({ id }): [number, Order][] => {
        const order = this.orders[id]
        if (!order || this.isWritten(id, this.suggested[id])) return []
        const { targetSeat, secondTarget, reason, ...rest } = order
        return [[id, { ...rest, target }]]
      })
      return { ...(await this.askPilot(scene, pieces, target)), ...Object.fromEntries(plotted) }
    })
  }

  /** Changes anything but the move. A flyer with no order yet starts from the pilot's. A function waits its turn. */
  amend(change: Partial<Order> | (() => Partial<Order>)): Promise<void> {
    return this.write(async (scene, pieces) => {
      const changes = typeof change === 'function' ? change() : change
      const unordered = pieces.filter(({ id }) => !this.orders[id])
      const usual = await this.askPilot(scene, unordered, changes.action === 'land' ? undefined : changes.target)
      return Object.fromEntries(pieces.map(({ id }) => [id, changed(this.orders[id] ?? usual[id] ?? {}, changes)]))
    })
  }

  clear(): Promise<void> {
    return this.write((_, pieces) =>
      Object.fromEntries(pieces.flatMap(({ id }) => (this.orders[id] ? [[id, null]] : []))),
    )
  }

  /** By character. Null takes an action away. */
  declare(actions: Record<string, CharacterAction | null>): Promise<unknown> {
    const scene = this.scene()
    return this.inTurn(async () => {
      if (!scene || !this.isOpen()) return
      await workspace.dispatch(
        { type: 'skirmish.declare', round: scene.frame.round, actions },
        { mergeKey: 'skirmish.order' },
      )
    })
  }

  /** The orders, once everything asked for has been written. */
  async finished(): Promise<Orders> {
    await this.afterHandOver(() => this.queue)
    return this.orders
  }

  private isWritten(id: number, move: Move | undefined): boolean {
    const order = this.orders[id]
    return order !== undefined && move !== undefined && isSameMove(move, order.move)
  }

  private clickedFor(id: number): Spot | undefined {
    const steered = this.steered[id]
    return this.isWritten(id, steered?.move) ? steered?.goal : undefined
  }

  private async askPilot({ handle }: Scene, pieces: readonly Piece[], target?: number): Promise<Orders> {
    const orders = await call('skirmish.suggest', { handle, flyers: pieces.map(({ id }) => id), target })
    for (const [id, { move }] of Object.entries(orders)) this.suggested[id] = move
    return orders
  }

  private steer(goalOf: (piece: Piece, lead: Piece) => Point): Promise<void> {
    return this.write(async ({ handle }, pieces) => {
      const goals = pieces.map((piece) => ({ flyer: piece.id, goal: goalOf(piece, pieces[0] ?? piece) }))
      return this.withMoves(await this.movesTo(handle, goals))
    })
  }

  private async movesTo(
    handle: number,
    goals: { flyer: number; goal: Point }[],
  ): Promise<{ flyer: number; move: Move }[]> {
    const moves = await call('skirmish.steer', { handle, goals })
    for (const [index, { flyer, move }] of moves.entries())
      this.steered[flyer] = { move, goal: itemAt(goals, index).goal }
    return moves
  }

  /** A new order starts with the nearest foe as its target. One that has its move already is left as it is. */
  private withMoves(moves: readonly { flyer: number; move: Move }[]): Orders {
    const nearestFoe = (own: Piece | undefined): number | undefined =>
      own &&
      least(
        this.pieces.filter(({ side, takesOrders, ground }) => side !== own.side && takesOrders && !isWall(ground)),
        (foe: Piece) => distance(own, foe),
      )?.id
    return Object.fromEntries(
      moves
        .filter(({ flyer, move }) => !this.isWritten(flyer, move))
        .map(({ flyer, move }) => [
          flyer,
          changed(this.orders[flyer] ?? { target: nearestFoe(this.pieces[flyer]) }, { move }),
        ]),
    )
  }

  private write(compose: (scene: Scene, pieces: readonly Piece[]) => Edit | Promise<Edit>): Promise<void> {
    const [scene, pieces] = [this.scene(), this.addressed]
    return this.inTurn(async () => {
      if (!scene || pieces.length === 0) return
      const edit = await compose(scene, pieces)
      if (scene === this.scene() && Object.keys(edit).length > 0) void this.save(scene.frame.round, edit)
    })
  }

  /** So that quick key presses each build on the last. */
  private async inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work)
    this.queue = done.catch(() => undefined)
    await done
  }

  private async save(round: number, edit: Edit): Promise<void> {
    this.unsaved = [...this.unsaved, edit]
    try {
      await workspace.dispatch({ type: 'skirmish.order', round, orders: edit }, { mergeKey: 'skirmish.order' })
    } finally {
      this.unsaved = this.unsaved.filter((other) => other !== edit)
    }
  }
}
