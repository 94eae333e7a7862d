// What is written beside a counter.
import type { Piece } from '@shared/skirmish/frame'
import { isWall } from '@shared/skirmish/ground'
import { formatSigned } from '@shared/wording'
import { describePiece, formatFeet, troublesOf } from '../words'

const MOST_EFFECTS_NAMED = 2

export interface CaptionLine {
  readonly text: string
  readonly kind: 'name' | 'state' | 'effects'
  /** The round's loss or gain of hit points, which follows the text. */
  readonly change?: string | undefined
}

function describeEffects({ effects }: Piece): string {
  const unnamed = effects.length - MOST_EFFECTS_NAMED
  return effects.slice(0, MOST_EFFECTS_NAMED).join(', ') + (unnamed > 0 ? ` and ${unnamed} more` : '')
}

/** What a screen reader says of it. */
export const nameOfCounter = (piece: Piece, isHidden: boolean): string =>
  `${piece.name}: ${describePiece(piece)}${isHidden ? ', hidden from the players' : ''}`

export const changeOf = ({ hp, was, isRough }: Piece): string | undefined =>
  hp === was.hp || isRough ? undefined : formatSigned(hp - was.hp)

/** Fullest first. The shorter ones are for where there is less room. */
export function captionsOf(piece: Piece, alias?: string): CaptionLine[][] {
  const change = changeOf(piece)
  const name: CaptionLine = { text: alias ? `${piece.name} (${alias})` : piece.name, kind: 'name', change }
  const least: CaptionLine[][] = change ? [[{ text: '', kind: 'name', change }]] : []
  if (isWall(piece.ground)) return least
  if (!piece.targetable || (piece.ground && !piece.health && piece.effects.length === 0)) return [[name], ...least]
  const height = formatFeet(piece.z)
  const state: CaptionLine = {
    text: [...(piece.z > 0 ? [height] : []), ...troublesOf(piece)].join(' · '),
    kind: 'state',
  }
  const effects: CaptionLine = { text: describeEffects(piece), kind: 'effects' }
  const health: CaptionLine[] = piece.health ? [{ text: piece.health, kind: 'state' }] : []
  return [
    ...(effects.text ? [[name, ...health, state, effects]] : []),
    ...(piece.health ? [[name, ...health, state]] : []),
    [name, state],
    [{ ...name, text: `${name.text} · ${state.text}` }],
    [name],
    [{ ...name, text: height }],
    ...least,
  ]
}
