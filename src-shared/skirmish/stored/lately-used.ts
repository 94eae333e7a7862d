import type { StoredStart, StoredStep } from './packed'

/** The detail of an entry of the fight on the table. It is never changed once it is written. */
export type FightDetail = StoredStart | StoredStep

/** A hundred rounds of 200 flyers, or ten of 2,000: about 20 MB as JSON. */
const MOST_ITEMS = 100_000

const itemsIn = (detail: FightDetail): number =>
  1 + ('events' in detail ? detail.events.length + detail.position.flyers.length : detail.state.flyers.length)

/** Keeps what was last used of a fight, as far as there is room for it. */
export class LatelyUsed<Key, Value> {
  private readonly kept = new Map<Key, Value>()
  private items = 0

  constructor(
    private readonly detailOf: (value: Value) => FightDetail,
    private readonly mostItems = MOST_ITEMS,
  ) {}

  get(key: Key): Value | undefined {
    const value = this.kept.get(key)
    if (value) this.set(key, value)
    return value
  }

  set(key: Key, value: Value): void {
    // A Map keeps its order of insertion, so those in use are the last to go.
    this.delete(key)
    this.kept.set(key, value)
    this.items += itemsIn(this.detailOf(value))
    for (const oldest of this.kept.keys()) {
      if (this.items <= this.mostItems) break
      this.delete(oldest)
    }
  }

  delete(key: Key): void {
    const value = this.kept.get(key)
    if (value) this.items -= itemsIn(this.detailOf(value))
    this.kept.delete(key)
  }

  clear(): void {
    this.kept.clear()
    this.items = 0
  }
}
