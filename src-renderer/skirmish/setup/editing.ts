import type { Piece } from '@shared/board/frame'
import { DEFAULT_PER_RANK } from '@shared/board/squadrons'
import { setupSchema, type Place, type Setup } from '@shared/skirmish/setup'
import { Lens } from '../../fleets/lens'
import { workspace } from '../../storage/workspace.svelte'

export const BLANK: Setup = setupSchema.parse({ seed: '', squadrons: [], perRank: DEFAULT_PER_RANK })

const updateSetup: Lens<Setup>['update'] = (change, field) =>
  workspace.dispatch(
    ({ skirmish }) => {
      const { seed, ...setup } = change(skirmish?.setup ?? BLANK)
      return { type: 'skirmish.setUp', setup }
    },
    { mergeKey: field && `skirmish${field}` },
  )

export const storedSetup = (): Lens<Setup> => new Lens(workspace.campaign.skirmish?.setup ?? BLANK, updateSetup)

export const replaceSetup = (setup: Setup): Promise<unknown> => updateSetup(() => setup)

/** Gives pieces places of their own, each a change to where it now is. */
export function withPlaces(setup: Setup, pieces: readonly Piece[], change: (place: Place) => Partial<Place>): Setup {
  const squadrons = setup.squadrons.map((squadron, index) => {
    const moved = pieces.filter((piece) => piece.squadron === index)
    if (moved.length === 0) return squadron
    const places = Array.from({ length: squadron.unit.count }, (_, member) => squadron.places?.[member] ?? null)
    for (const { member, x, y, z, heading } of moved) {
      const place = places[member] ?? { x, y, z, heading }
      const changed = { ...place, ...change(place) }
      places[member] = { ...changed, x: Math.round(changed.x), y: Math.round(changed.y) }
    }
    return { ...squadron, places }
  })
  return { ...setup, squadrons }
}
