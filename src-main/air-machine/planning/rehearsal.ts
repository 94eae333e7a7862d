// Planning runs several times slower on a thread that has not yet compiled it. A small copy of the battle readies one.
import type { CampaignFleet } from '@shared/campaign/forces'
import { bySide } from '@shared/side'
import { strengthOf } from '../muster'
import type { Situation } from './situation'

const MOST_UNITS = 4

const inMiniature = (fleet: CampaignFleet): CampaignFleet => ({
  ...fleet,
  units: fleet.units.filter((unit) => strengthOf({ units: [unit] }).fighters > 0).slice(0, MOST_UNITS),
})

/** The first few units that fight, of each side's first force. */
export const miniatureOf = (situation: Situation): Situation => ({
  ...situation,
  tactics: undefined,
  attachedTo: undefined,
  fleets: bySide((side) => situation.fleets[side].slice(0, 1).map(inMiniature)),
})
