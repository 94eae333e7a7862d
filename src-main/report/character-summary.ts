import { chargesLeft, type Character } from '@shared/fleet/character'
import type { SpellChanges } from '@shared/house-rules/spell-change'
import { groupBy, itemAt } from '@shared/lists'
import type { CharacterSummary, SpellsOfLevel } from '@shared/party/summary'
import { topLevelOf } from '../party/classes'
import { experienceForLevel, experienceOf } from '../party/experience'
import { characterFigures } from '../party/figures'
import { remediesOf } from '../party/remedies'
import { itemCardOf } from '../rules/items'
import { spellCardOf } from '../rules/spells'
import { figuresOfWeapon } from '../skirmish/setup/statistics'

export function spellsByLevel({ class: className = 'fighter', spells = [] }: Character): SpellsOfLevel[] {
  const prepared = spells.map(({ spell, cast = false }) => {
    const card = spellCardOf(spell)
    const level = card?.levels[className] ?? Object.values(card?.levels ?? {})[0] ?? 1
    return { level, name: card?.name ?? (typeof spell === 'string' ? spell : spell.name), isCast: cast }
  })
  return groupBy(
    prepared.sort((one, other) => one.level - other.level),
    ({ level }) => String(level),
  ).map((alike) => ({ level: itemAt(alike, 0).level, spells: alike.map(({ name, isCast }) => ({ name, isCast })) }))
}

export function summariseCharacter(character: Character, changes?: SpellChanges): CharacterSummary {
  const { class: className = 'fighter', level, weapons = [], items = [] } = character
  const inWeapons = weapons.flatMap((weapon) => {
    const { charges } = figuresOfWeapon(weapon)
    return charges === undefined ? [] : { name: weapon.name, left: chargesLeft(weapon, charges) }
  })
  const inItems = items.map(({ name, charges = null }) => ({ name, left: charges }))
  return {
    figures: characterFigures(character),
    remedies: remediesOf(character, changes).map(({ working, ...remedy }) => remedy),
    spellLevels: spellsByLevel(character),
    carried: [...inWeapons, ...inItems],
    itemUses: items.map(({ name }) => itemCardOf(name, changes)?.summary ?? null),
    experience: experienceOf(character),
    ...(level < topLevelOf(className) && { nextLevelAt: experienceForLevel(className, level + 1) }),
  }
}
