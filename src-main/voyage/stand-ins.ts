// Fewer flyers that fare as many would, to keep trial voyages quick.
import { itemAt, sumOf } from '@shared/lists'
import { chunk } from 'es-toolkit'
import { slowestOf } from './company'
import { counting, isShip, pointsLeft, type VoyageFlyer } from './flyer'

/** Up to so many unlike flyers are flown as they are. */
const MOST_UNLIKE = 40
const STAND_INS = 10
const MOST_MERGED = 5000

/** Flyers that the weather cannot tell apart, as one. If too many differ for that to help, they are left as they are. */
function merged(flyers: readonly VoyageFlyer[]): readonly VoyageFlyer[] {
  const kinds = new Map<string, VoyageFlyer>()
  for (const flyer of flyers) {
    const { kind, airSpeed, fullHull, hitPoints, damage, strain, faller } = flyer
    const figures = [kind, airSpeed, fullHull, hitPoints, damage, strain, faller.dexterity, faller.breathSave].join()
    const alike = kinds.get(figures)
    kinds.set(figures, alike ? counting(alike, alike.count + flyer.count) : flyer)
    if (kinds.size > MOST_MERGED) return flyers
  }
  return [...kinds.values()]
}

/** The middle one, in such a number as to have the hull of all. */
function standInFor(band: readonly VoyageFlyer[]): VoyageFlyer {
  const middle = itemAt(band, Math.floor(band.length / 2))
  const hull = sumOf(band, ({ count, fullHull }) => count * fullHull)
  return counting(middle, Math.max(1, Math.round(hull / middle.fullHull)))
}

/** The frailest, the toughest and the slowest stay as they are, since they decide losses, survival and pace. */
function standInsFor(flyers: readonly VoyageFlyer[]): readonly VoyageFlyer[] {
  if (flyers.length <= STAND_INS) return flyers
  const inOrder = flyers
    .map((flyer) => ({ flyer, points: pointsLeft(flyer) }))
    .sort((one, other) => one.points - other.points)
    .map(({ flyer }) => flyer)
  const kept = new Set([itemAt(inOrder, 0), itemAt(inOrder, inOrder.length - 1), slowestOf(inOrder)])
  const rest = inOrder.filter((flyer) => !kept.has(flyer))
  return [...kept, ...chunk(rest, Math.ceil(rest.length / STAND_INS)).map(standInFor)]
}

export const thinned = (flyers: readonly VoyageFlyer[]): readonly VoyageFlyer[] =>
  flyers.length <= MOST_UNLIKE
    ? flyers
    : [...standInsFor(flyers.filter(isShip)), ...standInsFor(flyers.filter((flyer) => !isShip(flyer)))]

export const fewestFor = (flyers: readonly VoyageFlyer[]): readonly VoyageFlyer[] => thinned(merged(flyers))
