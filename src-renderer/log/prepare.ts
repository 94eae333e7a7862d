import { allHeaders } from '../storage/chronicle'

// Long enough for the first screen to have been drawn.
const DELAY_MS = 500

async function load(campaignId: string): Promise<void> {
  await Promise.all([allHeaders(campaignId), import('./LogScreen.svelte')])
}

/** Loads the Log ahead of need, since it is slow to open on a long campaign. Gives a function that calls this off. */
export function prepareLog(campaignId: string): () => void {
  // If this fails, the Log tries again when it opens, and shows the error there.
  const timer = setTimeout(() => void load(campaignId).catch(() => undefined), DELAY_MS)
  return () => clearTimeout(timer)
}
