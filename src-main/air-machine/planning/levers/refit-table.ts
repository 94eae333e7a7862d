import type { Artillery } from '@shared/fleet/armament'
import type { Trait } from '@shared/fleet/group'
import type { Unit } from '@shared/fleet/unit'
import { countOf } from '@shared/wording'
import type { Statement } from './statements'

export interface Refit {
  /** The label of the statements that it aims at. */
  readonly aim: Statement['label']
  readonly fit: (unit: Unit) => Unit
  /** Tells the refitted part of a unit from the rest. */
  readonly tag: string
  readonly advice: (count: number, percent: number) => string
}

const onShips =
  (fit: (ship: Unit) => Partial<Pick<Unit, 'artillery' | 'weapons' | 'magicalDefences' | 'specialMovement'>>) =>
  (unit: Unit): Unit =>
    unit.kind === 'ship' ? { ...unit, ...fit(unit) } : unit

/** Where weapons are listed, artillery follows from them. */
const armedWith = (name: string, artillery: Artillery): Refit['fit'] =>
  onShips(({ weapons }) => ({
    artillery,
    ...(weapons?.length && { weapons: [...weapons, { name, count: 1, artillery }] }),
  }))

const marinesGiven =
  (trait: Trait) =>
  (unit: Unit): Unit => ({
    ...unit,
    aboard: unit.aboard.map((group) =>
      group.role === 'marine' ? { ...group, traits: [...new Set([...group.traits, trait])] } : group,
    ),
  })

const ships = (count: number): string => countOf(count, 'more ship')
const marines = (count: number): string => `the marines of ${countOf(count, 'vessel')}`

export const REFITS: readonly Refit[] = [
  {
    aim: 'artillery',
    fit: armedWith('Ballista', 'mundane'),
    tag: 'armed',
    advice: (count, percent) => `Arm ${ships(count)} to reach ${percent}% artillery`,
  },
  {
    aim: 'magical artillery',
    fit: armedWith('Fire projector', 'magical'),
    tag: 'magically armed',
    advice: (count, percent) => `Arm ${ships(count)} magically to reach ${percent}% magical artillery`,
  },
  {
    aim: 'magical defences',
    fit: onShips(() => ({ magicalDefences: true })),
    tag: 'warded',
    advice: (count, percent) => `Ward ${ships(count)} to reach ${percent}% magical defences`,
  },
  {
    aim: 'special movement',
    fit: onShips(() => ({ specialMovement: true })),
    tag: 'enchanted',
    advice: (count, percent) => `Enchant ${ships(count)} to reach ${percent}% special movement`,
  },
  {
    aim: 'have missiles',
    fit: marinesGiven('missiles'),
    tag: 'missiles',
    advice: (count, percent) => `Give missiles to ${marines(count)}, so that ${percent}% have them`,
  },
  {
    aim: 'have missiles that reach 100 feet',
    fit: marinesGiven('longRange'),
    tag: 'bows',
    advice: (count, percent) => `Give bows to ${marines(count)}, so that ${percent}% shoot 100 feet`,
  },
  {
    aim: 'are magical',
    fit: marinesGiven('magical'),
    tag: 'magic arms',
    advice: (count, percent) => `Give magic arms to ${marines(count)}, so that ${percent}% are magical`,
  },
]
