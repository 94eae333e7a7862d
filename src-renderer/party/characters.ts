// The campaign's characters, as the screens list and edit them.
import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignCharacter } from '@shared/campaign/character'
import { figuresOf, forcesOf } from '@shared/campaign/forces'
import type { Character } from '@shared/fleet/character'
import { InputError } from '@shared/input-error'
import { groupBy, itemAt } from '@shared/lists'
import { findFaction } from '@shared/war/faction'
import { Lens } from '../fleets/lens'
import { call } from '../ipc/call'
import { dispatchEdit } from '../storage/dispatch-edit'
import { workspace } from '../storage/workspace.svelte'
import { notify } from '../ui/notices.svelte'

export const partyOf = ({ characters }: Campaign): CampaignCharacter[] =>
  Object.values(characters).filter(({ player }) => player)

/** They can be put aboard without being raised or freed. */
export const isAtLiberty = ({ location }: CampaignCharacter): boolean => !['dead', 'captive'].includes(location.at)

export interface Faction {
  readonly id: string
  readonly title: string
  readonly characters: readonly CampaignCharacter[]
}

/** Everyone who is no player's, under their faction's name, or else those of its fleets. */
export function othersByFaction(campaign: Campaign): Faction[] {
  const forces = forcesOf(campaign)
  const factionOf = ({ factionId }: CampaignCharacter): string =>
    findFaction(campaign.factions, factionId) || forces.some((force) => force.factionId === factionId) ? factionId : ''
  const others = Object.values(campaign.characters).filter(({ player }) => !player)
  return groupBy(others, factionOf).map((characters) => {
    const id = factionOf(itemAt(characters, 0))
    const names = forces.flatMap(({ factionId, name }) => (factionId === id ? name : []))
    return { id, title: findFaction(campaign.factions, id)?.name ?? (names.join(' · ') || 'Of no fleet'), characters }
  })
}

export const characterLens = (character: CampaignCharacter): Lens<Character> =>
  new Lens(figuresOf(character), (change, field) =>
    dispatchEdit(
      ({ characters }) => {
        const latest = characters[character.id]
        if (!latest) throw new InputError('That character is no longer in the campaign')
        return { type: 'character.edit', characterId: latest.id, character: change(figuresOf(latest)) }
      },
      field && `${character.id}${field}`,
    ),
  )

export async function fillEmptySlots(shown: () => Lens<Character>): Promise<void> {
  await workspace.caughtUp()
  const caster = shown()
  const spells = await call('party.usualSpells', caster.value)
  if (spells.length > (caster.value.spells?.length ?? 0)) await caster.at('spells').update(() => spells)
  else notify('There is no usual spell for the slots that are left. Pick or describe one with +.')
}
