// Planning runs several times slower on a thread that has not yet compiled it. A small copy of the battle readies one.
import type { CampaignFleet } from '@shared/campaign/forces'
import { bySide } from '@shared/side'
import { range } from 'es-toolkit'
import { strengthOf } from '../muster'
import type { Situation } from './situation'
import type { Batch } from './walk'

const MOST_UNITS = 4

const inMiniature = (fleet: CampaignFleet): CampaignFleet => ({
  ...fleet,
  units: fleet.units.filter((unit) => strengthOf({ units: [unit] }).fighters > 0).slice(0, MOST_UNITS),
})

/** The first few units that fight, of each side's first force. */
const miniatureOf = (situation: Situation): Situation => ({
  ...situation,
  tactics: undefined,
  attachedTo: undefined,
  fleets: bySide((side) => situation.fleets[side].slice(0, 1).map(inMiniature)),
})

/** Each input is short, since real work has to wait for the one in hand. */
export function rehearsalsFor(battle: Situation): { situations: Situation[]; batches: Batch[] } {
  const situation = miniatureOf(battle)
  return {
    situations: range(4).map(() => situation),
    batches: range(12).map((firstSample) => ({ situation, steps: 20, firstSample, sampleCount: 1 })),
  }
}
