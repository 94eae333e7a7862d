import { catalogueEntry } from '@main/catalogue/entries'
import { fleetOf } from './cases'

const SHIPS = { 'man-of-war': 24, 'sky-brigantine': 30, 'sky-schooner': 40, 'sky-sloop': 40 }

/** The proposed Alphatian sky navy: 134 ships of four designs. */
export const skyNavy = (name = 'Alphatian sky navy') =>
  fleetOf(
    Object.entries(SHIPS).map(([design, count]) => ({ ...catalogueEntry(`alphatian-${design}`).unit, count })),
    { name },
  )
