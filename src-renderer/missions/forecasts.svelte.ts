import type { Campaign } from '@shared/campaign/campaign'
import { messageOf } from '@shared/input-error'
import type { MissionForecast, MissionOffer } from '@shared/mission/offer'
import { untrack } from 'svelte'
import { call } from '../ipc/call'
import { PackedRequest } from '../ipc/packed-request'
import { workspace } from '../storage/workspace.svelte'

export interface LiveForecast {
  readonly value: MissionForecast | undefined
  readonly error: string | undefined
  readonly running: boolean
}

/** The last whole forecast of each kind, so that leaving the screen and coming back does not play it again. */
const finished: Partial<Record<MissionOffer['kind'], { grounds: string; value: MissionForecast }>> = {}

/** All that a mission's skirmish follows from. Modifiers, tactics and dice are no part of it. */
const groundsOf = (campaign: Campaign, { target, roster, rounds, guards, pilot }: MissionOffer): string => {
  const { id, forces, characters, houseRules, battle, skirmishes, map } = campaign
  const { fleetIds, attachedTo, ground } = battle.setup
  const works = [ground?.stronghold?.engines, map?.places[ground?.stronghold?.placeId ?? '']?.stronghold]
  const system = skirmishes.at(-1)?.draft.rules
  const rest = [id, characters, houseRules, fleetIds, attachedTo, system, target, roster, rounds, guards, pilot, works]
  // Packed, a long list of units is only a number.
  return new PackedRequest({ forces, rest }).json
}

/** Forecasts an offer on the workers for as long as `isWanted`, and afresh whenever its skirmish would differ. */
export function followForecast(offer: () => MissionOffer, isWanted: () => boolean): LiveForecast {
  const grounds = $derived(groundsOf(workspace.campaign, offer()))
  const kind = $derived(offer().kind)
  let latest = $state.raw<{ grounds: string; value?: MissionForecast; error?: string }>()
  let running = $state(false)

  $effect(() => {
    const [asked, known, stale] = [grounds, finished[kind], new AbortController()]
    if (known?.grounds === asked) latest = known
    if (known?.grounds === asked || !isWanted()) return
    const show = (news: { value?: MissionForecast; error?: string }): void => {
      if (!stale.signal.aborted) latest = { grounds: asked, ...news }
    }
    const request = { campaign: untrack(() => workspace.campaign), kind }
    running = true
    void call('mission.forecast', request, { signal: stale.signal, onProgress: (value) => show({ value }) })
      .then((value) => {
        if (value.runs === value.runsWanted) finished[request.kind] = { grounds: asked, value }
        show({ value })
      })
      .catch((reason: unknown) => show({ error: messageOf(reason) }))
      .finally(() => stale.signal.aborted || (running = false))
    return () => {
      stale.abort()
      running = false
    }
  })

  const current = $derived(latest?.grounds === grounds ? latest : undefined)
  return {
    get value() {
      return current?.value
    },
    get error() {
      return current?.error
    },
    get running() {
      return running
    },
  }
}
