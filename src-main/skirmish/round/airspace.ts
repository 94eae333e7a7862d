import type { Spot } from '@shared/skirmish/geometry'
import { quadtree, type Quadtree } from 'd3'
import type { Sortie } from './sortie'

/** So few are quicker to look through than to index. */
const FEW = 12

const byId = (one: Sortie, other: Sortie): number => one.flyer.id - other.flyer.id

/** Every sortie of a round, indexed so that an area attack need not look at them all. */
export class Airspace {
  private index: { tree: Quadtree<Sortie>; longest: number } | undefined

  constructor(readonly sorties: readonly Sortie[]) {}

  /** In order of id, all who could come this near to a spot during the round, and perhaps some more. */
  near({ x, y }: Spot, feet: number): Sortie[] {
    if (this.sorties.length <= FEW) return this.sorties.toSorted(byId)
    const { tree, longest } = (this.index ??= {
      tree: quadtree(
        [...this.sorties],
        ({ course }) => course.start.x,
        ({ course }) => course.start.y,
      ),
      longest: Math.max(...this.sorties.map(({ course }) => course.length)),
    })
    const radius = feet + longest
    const found: Sortie[] = []
    tree.visit((node, left, top, right, bottom) => {
      for (let leaf = node.length ? undefined : node; leaf; leaf = leaf.next) found.push(leaf.data)
      return left > x + radius || right < x - radius || top > y + radius || bottom < y - radius
    })
    return found.sort(byId)
  }
}
