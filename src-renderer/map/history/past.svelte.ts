import type { EntryHeader } from '@shared/log/entry'
import { atlasOf, recordOfWar } from '@shared/war-map/past/record'
import { firstDayOf, sceneOn } from '@shared/war-map/past/scene-on'
import { clamp } from 'es-toolkit'
import { follow } from '../../ipc/query.svelte'
import { allHeaders } from '../../storage/chronicle'
import { workspace } from '../../storage/workspace.svelte'

/** Long enough for the counters to finish their glide. */
const MS_A_DAY = 750

/** Which day of the war the Map screen shows. Make it while a component is set up. */
export class Past {
  /** Undefined for today, so that it keeps up with the clock. */
  private chosen = $state<number>()
  isPlaying = $state(false)

  private readonly read = follow(() => {
    const { campaign, logRevision } = workspace
    return campaign.map
      ? async () => ({ id: campaign.id, logRevision, headers: await allHeaders(campaign.id) })
      : undefined
  })

  readonly headers: readonly EntryHeader[] = $derived(
    this.read.value?.id === workspace.campaign.id ? this.read.value.headers : [],
  )
  readonly record = $derived.by(() => {
    const atlas = atlasOf(workspace.campaign)
    return atlas && recordOfWar(this.headers, atlas)
  })
  readonly today = $derived(workspace.campaign.date)
  readonly first = $derived(Math.min(this.record ? firstDayOf(this.record) : Infinity, this.today))
  readonly date = $derived(clamp(this.chosen ?? this.today, this.first, this.today))
  /** Undefined for today, whose map has more than the log does. */
  readonly scene = $derived(this.record && this.date < this.today ? sceneOn(this.record, this.date) : undefined)

  constructor() {
    // Whatever changes the campaign happens today, and should be seen.
    $effect(() => {
      this.show(workspace.campaign.date)
    })
    $effect(() => {
      if (!this.isPlaying) return
      const timer = setInterval(() => {
        this.show(this.date + 1)
        this.isPlaying = this.date < this.today
      }, MS_A_DAY)
      return () => clearInterval(timer)
    })
  }

  get error(): string | undefined {
    return this.read.error
  }

  /** A day beyond either end of the war gives that end. */
  show(date: number): void {
    this.isPlaying = false
    this.chosen = date < this.today ? date : undefined
  }

  /** On from the day on show, or else from the beginning. */
  play(): void {
    if (this.date === this.today) this.chosen = this.first
    this.isPlaying = true
  }
}
