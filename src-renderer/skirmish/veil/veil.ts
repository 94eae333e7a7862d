// What the DM hides in the skirmish on the table.
import type { Piece } from '@shared/skirmish/frame'
import { isHidden, NO_VEIL, playersNames, type FightKeys, type Veil } from '@shared/skirmish/veil'
import { workspace } from '../../storage/workspace.svelte'

export const veilOnTable = (): Veil => workspace.campaign.skirmishes.at(-1)?.veil ?? NO_VEIL

export const hiddenIds = ({ flyers }: FightKeys, veil: Veil): Set<number> =>
  new Set(flyers.flatMap((keys, id) => (isHidden(veil, keys) ? id : [])))

/** By id, such as "players: 2", for each flyer that the players know by another number. */
export function aliasesOf(keys: FightKeys, veil: Veil, pieces: readonly Piece[]): Map<number, string> {
  const names = playersNames(keys, veil)
  return new Map(
    pieces.flatMap(({ id, name }) => {
      const theirs = names.get(id) ?? name
      return theirs === name ? [] : [[id, `players: ${/ (\d+)$/.exec(theirs)?.[1] ?? theirs}`] as const]
    }),
  )
}

export const hide = (keys: string[], hidden: boolean): Promise<unknown> =>
  workspace.dispatch({ type: 'players.hide', keys, hidden })

export const showFigures = (keys: string[], shown: boolean): Promise<unknown> =>
  workspace.dispatch({ type: 'players.showFigures', keys, shown })
