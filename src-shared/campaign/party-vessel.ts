import { maxBy } from 'es-toolkit'
import type { Campaign } from './campaign'
import { charactersByVessel } from './forces'

/** The id of the vessel with the most player characters aboard, if any are aboard one. */
export function partyVesselId(campaign: Pick<Campaign, 'characters'>): string | undefined {
  const manned = [...charactersByVessel(campaign)]
    .map(([id, aboard]) => ({ id, players: aboard.filter(({ player }) => player).length }))
    .filter(({ players }) => players > 0)
  return maxBy(manned, ({ players }) => players)?.id
}
