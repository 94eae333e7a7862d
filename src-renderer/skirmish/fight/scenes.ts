// Asking the main process for the picture of a moment of the fight on the table.
import type { Campaign } from '@shared/campaign/campaign'
import type { Change } from '@shared/campaign/change'
import { InputError } from '@shared/input-error'
import { isFightEntry } from '@shared/ipc/fight-details'
import type { LogEntry } from '@shared/log/entry'
import type { Scene } from '@shared/skirmish/frame'
import { entryIdsOf, stepsNotShown, type Moment, type StoredFight } from '@shared/skirmish/stored/fight'
import { delay } from 'es-toolkit'
import { callPacked, type Request } from '../../ipc/call'
import { PackedRequest } from '../../ipc/packed-request'
import { recallEntries } from '../../storage/entries'
import { heldEntry } from '../../storage/fight-entries'

const LONGEST_FRAME_MS = 100

/** All that a fight's pictures depend on. A round that is `waiting` for a die is one more moment, after the rest. */
export interface FightSoFar {
  readonly moments: readonly Moment[]
  readonly waiting: Request<'skirmish.scene'>['waiting']
}

export const fightSoFar = ({ moments, pending }: StoredFight, { diceAskedFor }: Campaign): FightSoFar => ({
  moments,
  waiting: pending && { pending, whose: diceAskedFor },
})

/** The entries that a moment is drawn from, and how to ask for it once they are at hand. */
function plan(
  { moments, waiting }: FightSoFar,
  shown: number,
): [ids: number[], (entries: LogEntry[]) => PackedRequest] {
  const moment = Math.min(shown, moments.length - 1)
  const after = stepsNotShown(moments, moment)
  const ids = entryIdsOf([...moments.slice(0, 1), ...moments.slice(after + 1, moment + 1)])
  return [ids, (entries) => new PackedRequest({ entries, after, ...(shown > moment && { waiting }) })]
}

let foreseen: { json: string; scene: Promise<Scene> } | undefined

/** Has a round's picture made while the round is being stored. It is not shown until `sceneAt` asks for the very same. */
export function foresee({ campaign, entries: written }: Change): void {
  const fight = campaign.skirmishes.at(-1)?.fight
  // A question must not wait for the map.
  if (!fight || fight.pending) return
  const [ids, requestWith] = plan(fightSoFar(fight, campaign), fight.moments.length - 1)
  const entries = ids.flatMap((id) => written.find((entry) => entry.id === id) ?? heldEntry(campaign.id, id) ?? [])
  if (entries.length < ids.length) return
  const request = requestWith(entries)
  foreseen = { json: request.json, scene: callPacked('skirmish.scene', request) }
  // If the round is never stored, nobody will hear of its picture's failure.
  foreseen.scene.catch(() => undefined)
}

/** A window that is covered draws no frames. */
const nextFrame = (): Promise<unknown> =>
  Promise.race([new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))), delay(LONGEST_FRAME_MS)])

export async function sceneAt(campaignId: string, soFar: FightSoFar, shown: number): Promise<Scene> {
  // The next question is drawn first, since the table is waiting for it.
  if (soFar.waiting) await nextFrame()
  const [ids, requestWith] = plan(soFar, shown)
  const entries = await recallEntries(campaignId, ids)
  if (entries.filter(isFightEntry).length < ids.length)
    throw new InputError('Some of its rounds are missing from the campaign')
  const [request, ready] = [requestWith(entries), foreseen]
  foreseen = undefined
  return ready?.json === request.json ? ready.scene : callPacked('skirmish.scene', request)
}
