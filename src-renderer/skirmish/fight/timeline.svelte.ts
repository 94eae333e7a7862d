import type { CampaignSkirmish } from '@shared/board/fight'
import type { Scene } from '@shared/board/frame'
import { untrack } from 'svelte'
import { prefersReducedMotion, Tween } from 'svelte/motion'
import { call } from '../../ipc/call'
import { follow, type Query } from '../../ipc/query.svelte'

const ROUND_MS = 1000
const PAUSE_MS = 500

/** Which moment of a skirmish is on show, and how far its round has been flown. Make it while a component starts. */
export class Timeline {
  replaying = $state(false)
  readonly scene: Query<Scene>

  private readonly flight = new Tween(1)
  private looking = $state.raw<{ moment: number; at: CampaignSkirmish }>()

  constructor(private readonly skirmish: () => CampaignSkirmish) {
    this.scene = follow(() => {
      const request = { skirmish: skirmish(), moment: this.moment }
      return () => call('skirmish.scene', request)
    })

    let shown = Infinity
    $effect.pre(() => {
      const moment = this.scene.value?.frame.moment ?? Infinity
      const animated = moment > shown && !prefersReducedMotion.current
      shown = moment
      untrack(() => {
        void this.flight.set(animated ? 0 : 1, { duration: 0 })
        if (animated) void this.flight.set(1, { duration: ROUND_MS })
      })
    })

    $effect(() => {
      if (!this.replaying || this.scene.pending || this.progress < 1) return
      if (this.isPresent) return void (this.replaying = false)
      const next = this.moment + 1
      const pause = setTimeout(() => (this.looking = { moment: next, at: skirmish() }), PAUSE_MS)
      return () => clearTimeout(pause)
    })
  }

  get first(): number {
    return this.scene.value?.fight.from?.moment ?? 0
  }

  get last(): number {
    return this.skirmish().inputs.length
  }

  /** Any change to the skirmish brings the view back to the present. */
  get moment(): number {
    return this.looking?.at === this.skirmish() ? this.looking.moment : this.last
  }

  get isPresent(): boolean {
    return this.moment === this.last
  }

  get progress(): number {
    return this.flight.current
  }

  show(moment: number): void {
    this.replaying = false
    this.looking = { moment, at: this.skirmish() }
  }

  /** From the moment on show, or from the start if that is the present. */
  replay(): void {
    if (this.isPresent) this.show(this.first)
    this.replaying = true
  }
}
