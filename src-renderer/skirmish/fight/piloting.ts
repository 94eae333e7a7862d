// Which flyers the automatic pilot flies, and how well.
import type { Campaign } from '@shared/campaign/campaign'
import type { Side } from '@shared/side'
import type { Piece } from '@shared/skirmish/frame'
import type { PilotSkill } from '@shared/skirmish/pilot-skill'
import { USUAL_PILOTING, type Piloting } from '@shared/skirmish/stored/fight'
import { workspace } from '../../storage/workspace.svelte'
import { play } from './playing'

export const pilotingIn = ({ skirmishes }: Campaign): Piloting => skirmishes.at(-1)?.piloting ?? USUAL_PILOTING

const update = (change: (piloting: Piloting) => Piloting): Promise<unknown> =>
  workspace.dispatch((campaign) => ({ type: 'skirmish.pilot', piloting: change(pilotingIn(campaign)) }))

export function isPiloted({ id, side }: Piece): boolean {
  const { sides, flyers } = pilotingIn(workspace.campaign)
  return flyers[id] ?? sides[side]
}

export const pilotFlyers = (pieces: readonly Piece[], piloted: boolean): Promise<unknown> =>
  update(({ sides, flyers }) => ({
    sides,
    flyers: { ...flyers, ...Object.fromEntries(pieces.map(({ id }) => [id, piloted])) },
  }))

export const pilotSide = (side: Side, piloted: boolean, pieces: readonly Piece[]): Promise<unknown> =>
  update(({ sides, flyers }) => ({
    sides: { ...sides, [side]: piloted },
    flyers: Object.fromEntries(Object.entries(flyers).filter(([id]) => pieces[Number(id)]?.side !== side)),
  }))

export async function setSkill(side: Side, pilot: PilotSkill, pieces: readonly Piece[]): Promise<void> {
  const flyer = pieces.find((piece) => piece.side === side)
  if (flyer) await play([{ kind: 'override', flyer: flyer.id, pilot }])
}
