import type { SkirmishRecord } from '../record'
import type { StoredStart, StoredStep } from './packed'

/** The detail of an entry of the fight on the table. It may be replaced, but is never changed in place. */
export type FightDetail = StoredStart | StoredStep | SkirmishRecord

/** A hundred rounds of 200 flyers, or ten of 2,000: about 20 MB as JSON. */
const MOST_ITEMS = 100_000

function itemsIn(detail: FightDetail): number {
  if ('events' in detail) return 1 + detail.events.length + detail.position.flyers.length
  return 'setup' in detail ? detail.state.flyers.length : detail.flyers.length + detail.account.flat().length
}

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
