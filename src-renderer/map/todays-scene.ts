import type { Campaign } from '@shared/campaign/campaign'
import type { MapScene } from '@shared/war-map/scene'
import { call } from '../ipc/call'

let latest: { campaign: Campaign; scene: Promise<MapScene | null> } | undefined

/** The latest answer is kept, so that it can be asked for before the screen that shows it has been built. */
export function todaysScene(campaign: Campaign): Promise<MapScene | null> {
  if (latest?.campaign !== campaign) latest = { campaign, scene: call('map.scene', campaign) }
  return latest.scene
}
