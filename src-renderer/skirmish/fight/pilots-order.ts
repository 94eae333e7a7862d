import type { CharacterActions } from '@shared/skirmish/character-action'
import type { Piece, Scene } from '@shared/skirmish/frame'
import { ACTION_NAMES } from '@shared/skirmish/order'
import { REASON_WORDS } from '@shared/skirmish/reason'
import { call } from '../../ipc/call'
import { notify } from '../../ui/notices.svelte'

/** Tells what the pilot would do with a flyer that it flies. Nothing is written. */
export async function showPilotsOrder(
  { handle, frame }: Scene,
  piece: Piece,
  actions: CharacterActions,
): Promise<void> {
  const orders = await call('skirmish.suggest', { handle, flyers: [piece.id] })
  const preview = (await call('skirmish.preview', { handle, orders, actions }))[piece.id]
  const { action, target, reason } = orders[piece.id] ?? {}
  const aim = frame.pieces[target ?? -1]
  const lines = [
    `The pilot’s order for ${piece.name}, as things stand: ${preview?.words ?? 'none'}.`,
    action && `Action: ${ACTION_NAMES[action]}.`,
    aim && `Target: ${aim.name}.`,
    reason && `The ace’s choice, to ${REASON_WORDS[reason]}.`,
    `To change it, press H or untick “The pilot ${piece.ground ? 'commands' : 'flies'} this one”.`,
  ]
  notify(lines.filter(Boolean).join(' '))
}
