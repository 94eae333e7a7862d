import type { TileSource } from '../origin'

/** Loads the store of images only for a campaign that has one. */
export const storedTile: TileSource = async (imageId, number) =>
  (await import('./store')).mapImages().tile(imageId, number)
