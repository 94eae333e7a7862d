import { allHeaders } from '../storage/chronicle'

/** Loads the Log ahead of need, since it is slow to open on a long campaign. Gives a function that calls this off. */
export function prepareLog(campaignId: string): () => void {
  // If this fails, the Log tries again when it opens, and shows the error there.
  const waiting = requestIdleCallback(() => void allHeaders(campaignId).catch(() => undefined))
  return () => cancelIdleCallback(waiting)
}
