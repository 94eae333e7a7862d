import { foeOf, type Side } from '@shared/side'
import { clamp, distance, groundDistance } from '@shared/skirmish/geometry'
import { isFighting, isInTheOpen, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { quadtree, type Quadtree } from 'd3'

const FIRST_SWEEP_FEET = 90

/** Finds the foes that are in the open and willing, as they stand when it is first asked. */
export class Radar {
  private readonly foes: Partial<Record<Side, Flyer[]>> = {}
  private readonly trees: Partial<Record<Side, Quadtree<Flyer>>> = {}

  constructor(
    private readonly skirmish: Skirmish,
    private readonly shows: (foe: Flyer) => boolean = () => true,
  ) {}

  foesOf({ side }: Flyer): readonly Flyer[] {
    return (this.foes[side] ??= this.skirmish.flyers.filter(
      (other) => other.side === foeOf(side) && isInTheOpen(other) && isFighting(other) && this.shows(other),
    ))
  }

  /** The nearest foe that `suits`. The one nearest on the map nearly always does, and is quick to find. */
  nearestFoe(flyer: Flyer, suits: (foe: Flyer) => boolean = () => true): Flyer | undefined {
    const foes = this.foesOf(flyer)
    let nearest = this.treeFor(flyer).find(flyer.x, flyer.y)
    if (!nearest || suits(nearest)) return nearest

    nearest = undefined
    for (const foe of foes) {
      if ((!nearest || distance(flyer, foe) < distance(flyer, nearest)) && suits(foe)) nearest = foe
    }
    return nearest
  }

  /** Up to so many foes, nearest first, of those no more than `feet` further off on the map than the very nearest. */
  foesNear(flyer: Flyer, count: number, feet: number): Flyer[] {
    const nearest = this.treeFor(flyer).find(flyer.x, flyer.y)
    if (!nearest) return []
    // Widening the search by steps keeps it short in a crowd.
    for (let beyond = FIRST_SWEEP_FEET; ; beyond *= 2) {
      const radius = groundDistance(flyer, nearest) + Math.min(beyond, feet)
      const found = this.foesWithin(flyer, radius)
        .sort((one, other) => distance(flyer, one) - distance(flyer, other) || one.id - other.id)
        .slice(0, count)
      if (beyond >= feet || (found.length === count && found.every((foe) => distance(flyer, foe) <= radius)))
        return found
    }
  }

  private foesWithin(flyer: Flyer, radius: number): Flyer[] {
    const found: Flyer[] = []
    this.treeFor(flyer).visit((node, left, top, right, bottom) => {
      for (let leaf = node.length ? undefined : node; leaf; leaf = leaf.next) found.push(leaf.data)
      return groundDistance(flyer, { x: clamp(flyer.x, left, right), y: clamp(flyer.y, top, bottom) }) > radius
    })
    return found.filter((foe) => groundDistance(flyer, foe) <= radius)
  }

  private treeFor(flyer: Flyer): Quadtree<Flyer> {
    return (this.trees[flyer.side] ??= quadtree(
      this.foesOf(flyer) as Flyer[],
      ({ x }) => x,
      ({ y }) => y,
    ))
  }
}
