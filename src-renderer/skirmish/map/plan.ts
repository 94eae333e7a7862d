import type { Piece } from '@shared/board/frame'
import type { Preview } from '@shared/skirmish/preview'

/** An order as the map draws it. */
export interface Plan {
  readonly piece: Piece
  readonly preview: Preview
  readonly target?: Piece
  /** It follows the mouse, and has not been given. */
  readonly tentative?: boolean
}
