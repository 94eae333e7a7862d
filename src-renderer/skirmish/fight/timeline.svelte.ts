import type { Scene } from '@shared/skirmish/frame'
import type { StoredFight } from '@shared/skirmish/stored/fight'
import { untrack } from 'svelte'
import { prefersReducedMotion, Tween } from 'svelte/motion'
import { follow, type Query } from '../../ipc/query.svelte'
import { workspace } from '../../storage/workspace.svelte'
import { ROUND_MS } from '../map/motion'
import { fightSoFar, sceneAt, type FightSoFar } from './scenes'

const PAUSE_MS = 500

/** Which moment of a skirmish is on show, and how far its round has been flown. Make it while a component starts. */
export class Timeline {
  replaying = $state(false)
  readonly scene: Query<Scene>

  private readonly flight = new Tween(1)
  /** As text, it changes when a step or a die is played or taken back, and not when orders are written. */
  private readonly version = $derived.by(() => JSON.stringify(fightSoFar(this.fight(), workspace.campaign)))
  /** Derived, so that any step played or taken back clears its moment and brings the view back to the present. */
  private looking: { at: string; moment?: number } = $derived({ at: this.version })
  private readonly campaignId = $derived(workspace.campaign.id)

  readonly last = $derived.by(() => this.fight().moments.length - (this.fight().pending ? 0 : 1))

  constructor(private readonly fight: () => StoredFight) {
    this.scene = follow(() => {
      const { campaignId, moment } = this
      const soFar = JSON.parse(this.version) as FightSoFar
      return () => sceneAt(campaignId, soFar, moment)
    })

    let shown = Infinity
    $effect.pre(() => {
      const moment = this.scene.value?.frame.moment ?? Infinity
      const animated = moment > shown && !this.scene.value?.frame.isAmended && !prefersReducedMotion.current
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
      const pause = setTimeout(() => (this.looking = { moment: next, at: this.version }), PAUSE_MS)
      return () => clearTimeout(pause)
    })
  }

  get moment(): number {
    return this.looking.moment ?? this.last
  }

  get isPresent(): boolean {
    return this.moment === this.last
  }

  get progress(): number {
    return this.flight.current
  }

  show(moment: number): void {
    this.replaying = false
    this.looking = { moment, at: this.version }
  }

  /** From the moment on show, or from the start if that is the present. */
  replay(): void {
    if (this.isPresent) this.show(0)
    this.replaying = true
  }
}
