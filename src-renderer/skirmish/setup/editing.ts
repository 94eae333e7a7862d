import type { CampaignCharacter } from '@shared/campaign/character'
import type { Unit } from '@shared/fleet/unit'
import type { Piece } from '@shared/skirmish/frame'
import type { Place, Setup, Squadron } from '@shared/skirmish/setup'
import { BLANK_DRAFT, type DraftSquadron, type SkirmishDraft } from '@shared/skirmish/stored/draft'
import { formatList } from '@shared/wording'
import { unitIn, unitLens } from '../../fleets/editing'
import { Lens } from '../../fleets/lens'
import { dispatchWithUndo } from '../../shell/offer-undo'
import { workspace } from '../../storage/workspace.svelte'

const updateDraft: Lens<SkirmishDraft>['update'] = (change, field) =>
  workspace.dispatch(
    ({ skirmishes }) => ({ type: 'skirmish.setUp', draft: change(skirmishes.at(-1)?.draft ?? BLANK_DRAFT) }),
    { mergeKey: field && `skirmish${field}` },
  )

export const storedDraft = (): Lens<SkirmishDraft> =>
  new Lens(workspace.campaign.skirmishes.at(-1)?.draft ?? BLANK_DRAFT, updateDraft)

export const loadScenario = ({ seed, ...draft }: Setup): Promise<unknown> => updateDraft(() => draft)

/** Puts characters of the campaign aboard one flyer, so that their wounds and experience come back with them. */
export const joinSkirmish = (characters: readonly CampaignCharacter[], squadron: number, member = 0): Promise<void> =>
  dispatchWithUndo(
    { type: 'party.joinSkirmish', characterIds: characters.map(({ id }) => id), squadron, member },
    `Put ${formatList(characters.map(({ name }) => name))} aboard`,
  )

/** The whole unit in its fleet, so that what is typed onto a vessel in the set-up outlasts the skirmish. */
export const fleetUnit = ({ fleetId, unitId }: NonNullable<Squadron['origin']>): Lens<Unit> =>
  unitLens({ id: fleetId }, unitIn(workspace.campaign, fleetId, unitId))

/** The unit of a squadron that belongs to no fleet. */
export const ownUnit = (squadron: Lens<DraftSquadron>, unit: Unit): Lens<Unit> =>
  new Lens(unit, (change, field) =>
    squadron.update((latest) => ('unit' in latest ? { ...latest, unit: change(latest.unit) } : latest), field),
  )

/** Gives pieces places of their own, each a change to where it now is. */
export function withPlaces(
  draft: SkirmishDraft,
  pieces: readonly Piece[],
  change: (place: Place) => Partial<Place>,
): SkirmishDraft {
  const squadrons = draft.squadrons.map((squadron, index) => {
    const moved = pieces.filter((piece) => piece.squadron === index)
    if (moved.length === 0) return squadron
    const length = 'unit' in squadron ? squadron.unit.count : squadron.vesselIds.length
    const places = Array.from({ length }, (_, member) => squadron.places?.[member] ?? null)
    for (const { member, x, y, z, heading } of moved) {
      const place = places[member] ?? { x, y, z, heading }
      const changed = { ...place, ...change(place) }
      places[member] = { ...changed, x: Math.round(changed.x), y: Math.round(changed.y) }
    }
    return { ...squadron, places }
  })
  return { ...draft, squadrons }
}
