import { SvelteMap } from 'svelte/reactivity'
import type { z } from 'zod'
import { workspace } from './workspace.svelte'

/**
 * A screen's own choice, such as a selection or a half-made set-up. It is kept per campaign across restarts, outside
 * undo and backups. Assign to `value`; do not mutate it.
 */
export class Remembered<Value> {
  private readonly assigned = new SvelteMap<string, Value>()
  private readonly key = $derived.by(() => `${workspace.campaign.id}/${this.name}`)
  private readonly current = $derived.by(() =>
    this.assigned.has(this.key) ? (this.assigned.get(this.key) as Value) : this.load(),
  )

  constructor(
    private readonly name: string,
    private readonly schema: z.ZodType<Value>,
    private readonly initial: Value,
  ) {}

  get value(): Value {
    return this.current
  }

  set value(value: Value) {
    this.assigned.set(this.key, value)
    localStorage.setItem(this.key, JSON.stringify({ value }))
  }

  private load(): Value {
    const { value } = JSON.parse(localStorage.getItem(this.key) ?? '{}') as { value?: unknown }
    const parsed = this.schema.safeParse(value)
    return parsed.success ? parsed.data : this.initial
  }
}
