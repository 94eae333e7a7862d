import type { Modifier, ModifierGroup } from '@shared/battle/modifier'
import { term, type Breakdown } from '@shared/breakdown'
import type { Fatigue } from '@shared/fleet/fleet'
import { InputError } from '@shared/input-error'

export const FATIGUE_MODIFIERS = { none: 0, moderate: -10, serious: -30 } as const satisfies Record<Fatigue, number>

/** Those the DM chooses. Ground and defender modifiers lapse, since every attacker flies. */
export const MODIFIER_GROUPS: readonly ModifierGroup[] = [
  {
    name: 'Morale',
    exclusive: false,
    modifiers: [
      { id: 'in-dominion', amount: 10, label: 'In its liege’s dominion' },
      { id: 'beaten-foe', amount: 10, label: 'Has beaten this foe' },
      { id: 'foe-on-march', amount: 30, label: 'Attacks a foe on the march' },
      { id: 'ally-routed', amount: -10, label: 'An allied force has routed' },
      { id: 'shown-mercy', amount: -20, label: 'This foe showed it mercy within a year' },
    ],
  },
  {
    name: 'Environment',
    exclusive: false,
    modifiers: [
      { id: 'favourable', amount: 25, label: 'Very favourable conditions' },
      { id: 'unfavourable', amount: -25, label: 'Very unfavourable conditions' },
      { id: 'infravision', amount: 20, label: 'Night, and all have infravision' },
      { id: 'higher', amount: 20, label: 'Higher than the foe' },
    ],
  },
  {
    name: 'Immunity',
    exclusive: true,
    modifiers: [
      { id: 'immune', amount: 150, label: 'Immune to the foe’s attacks' },
      { id: 'some-immune', amount: 50, label: '1% of it is immune' },
      { id: 'mostly-immune', amount: 50, label: 'Immune to 80% of attacks' },
    ],
  },
  {
    name: 'Information',
    exclusive: true,
    modifiers: [
      { id: 'has-plan', amount: 50, label: 'Has the foe’s plan, or a spy' },
      { id: 'good-reconnaissance', amount: 20, label: 'Good reconnaissance' },
      { id: 'some-reconnaissance', amount: 10, label: 'Some reconnaissance' },
      { id: 'misinformed', amount: -25, label: 'Misinformed' },
    ],
  },
  {
    name: 'Surprise',
    exclusive: true,
    modifiers: [
      { id: 'ambush', amount: 40, label: 'Ambush' },
      { id: 'foe-moored', amount: 20, label: 'Foe is encamped or moored' },
    ],
  },
  {
    name: 'Leaders',
    exclusive: false,
    modifiers: [
      { id: 'leader-removed', amount: 30, label: 'Foe’s leader removed' },
      { id: 'officer-removed', amount: 10, label: 'Another officer of the foe removed' },
    ],
  },
  {
    name: 'Heroics',
    exclusive: false,
    modifiers: [
      { id: 'leader-succeeds', amount: 20, label: 'PC leader succeeds' },
      { id: 'leader-fails', amount: -20, label: 'PC leader fails' },
      { id: 'hero-succeeds', amount: 10, label: 'Other PC of level 9+ succeeds' },
      { id: 'hero-fails', amount: -10, label: 'Other PC of level 9+ fails' },
    ],
  },
]

export function chosenModifiers(chosen: readonly Modifier[]): Breakdown[] {
  const fromBook = MODIFIER_GROUPS.flatMap(({ name, exclusive, modifiers }) => {
    const taken = modifiers.filter(({ id }) => chosen.includes(id))
    if (exclusive && taken.length > 1) {
      throw new InputError(`modifiers: a side takes one of ${name}, not ${taken.map(({ id }) => id).join(' and ')}`)
    }
    return taken
  })
  const custom = chosen.filter((modifier) => typeof modifier !== 'string')
  return [...fromBook, ...custom].map(({ label, amount }) => term(label, amount))
}
