import type { Hold } from '@shared/ipc/holds'
import { BLANK, type Show } from '@shared/secrecy/show'

const NOTHING = JSON.stringify(BLANK)

/** What the players' screen shows, as JSON. It outlives both pages, so that reloading either lifts no hold. */
export class Feed {
  private latest = NOTHING

  /** `send` hears only of differences, so that a change of secrets cannot be told even from a message's arrival. */
  constructor(
    private readonly send: (json: string) => void,
    readonly holds: Record<Hold, boolean> = { frozen: false, blank: false },
  ) {}

  get showing(): string {
    return this.holds.blank ? NOTHING : this.latest
  }

  get isHeld(): boolean {
    return this.holds.frozen || this.holds.blank
  }

  offer(makeShow: () => Show): void {
    if (!this.isHeld) this.change(() => (this.latest = JSON.stringify(makeShow())))
  }

  toggle(hold: Hold): void {
    this.change(() => {
      this.holds[hold] = !this.holds[hold]
      // What was behind the blank may have been hidden since.
      if (hold === 'blank') this.forget()
    })
  }

  /** Drops a show that is no longer being kept up to date. A held one stays. */
  forget(): void {
    if (!this.isHeld) this.latest = NOTHING
  }

  private change(make: () => unknown): void {
    const before = this.showing
    make()
    if (this.showing !== before) this.send(this.showing)
  }
}
