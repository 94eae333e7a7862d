// A release that corrects a rule or the pilot would replay a stored fight differently. So how it stood is stored too.
import type { CampaignSkirmish, Fight } from '@shared/board/fight'
import { positionSchema, type Standing } from '@shared/board/standing'
import { InputError } from '@shared/input-error'
import { latestState, playback, playing } from './playback'
import { recordOf } from './record'

export function standingOf(fight: Fight): Standing {
  const played = playback(fight)
  return {
    moment: fight.inputs.length,
    position: positionSchema.parse(latestState(played)),
    record: recordOf(fight.setup, played),
  }
}

function* replaysTo(fight: Fight, { position }: Standing): Generator<undefined, boolean> {
  try {
    const replayed = positionSchema.parse(latestState(yield* playing(fight)))
    return JSON.stringify(replayed) === JSON.stringify(position)
  } catch (error) {
    // An order that was legal when it was given may be so no longer.
    if (error instanceof InputError) return false
    throw error
  }
}

/** The fight on a campaign's table: as it is if it replays to where it stood, or else taken up from there. */
export function* takingUp({ setup, inputs, from, standing }: CampaignSkirmish): Generator<undefined, Fight> {
  const fight = { setup, inputs, ...(from && { from }) }
  return !standing || (yield* replaysTo(fight, standing)) ? fight : { ...fight, from: standing }
}
