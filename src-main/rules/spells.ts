import book from '@resources/rules/spells.json'
import { CLASSES, type CharacterClass } from '@shared/fleet/character'
import type { BookSpell, SpellChanges } from '@shared/house-rules/spell-change'
import { recordBy } from '@shared/lists'
import { keyOf } from '@shared/notation/text'
import type { FreeFormSpell, PreparedSpell } from '@shared/party/spell'
import type { SpellCard } from '@shared/party/spell-card'
import { validateResource } from '@shared/validate'
import { countOf } from '@shared/wording'
import { z } from 'zod'
import { figuresOfSpell, withSpellChange } from './spell-figures'
import { spellSchema, type Magic, type Spell, type Working } from './spell-schema'

const TOP_ELF_SPELL = 5

const SPELLS: readonly Spell[] = validateResource(z.array(spellSchema), book)
const BY_ID = new Map(SPELLS.map((spell) => [spell.id, spell]))

function freeFormWorking(does: FreeFormSpell['does']): Pick<Spell, 'does' | 'lasts' | 'summary'> {
  if (does.kind === 'damage') return { does, summary: `Does ${does.dice}` }
  if (does.kind === 'healing') return { does, summary: `Heals ${does.dice}` }
  return {
    does: { kind: 'effect', name: does.name, traits: does.helpless ? { helpless: true } : {} },
    lasts: { unit: 'rounds', plus: does.rounds },
    summary: `${does.name} for ${countOf(does.rounds, 'round')}`,
  }
}

/** A condition is for friends unless it allows a save or leaves its victim helpless. */
function freeForm({ name, level, range, area, save, does }: FreeFormSpell): Spell {
  const friendly = does.kind === 'healing' || (does.kind === 'condition' && !does.helpless && !save)
  return {
    id: 'free-form',
    name,
    levels: { 'magic-user': level, cleric: level },
    range: range === 0 ? 'touch' : range,
    aim: area ? { kind: 'area', area, friendly } : { kind: friendly ? 'friends' : 'foes', most: 1 },
    ...(save && !friendly && { save }),
    ...freeFormWorking(does),
  }
}

/** Whoever casts a spell. */
export interface Adept {
  readonly class?: CharacterClass | undefined
  readonly level: number
}

export const missilesAt = (level: number): number => 1 + 2 * Math.floor(Math.max(0, level - 1) / 5)

function asCastBy(spell: Spell, caster: Adept | undefined): Spell {
  if (spell.does.kind === 'missiles' && caster)
    return { ...spell, aim: { kind: 'foes', most: missilesAt(caster.level) } }
  return spell.asCleric && caster?.class === 'cleric' ? Object.assign({ ...spell }, spell.asCleric) : spell
}

/** As this caster casts it, with the campaign's changes; undefined for an id that the table lacks. */
export function spellOf(prepared: PreparedSpell['spell'], caster?: Adept, changes?: SpellChanges): Spell | undefined {
  if (typeof prepared !== 'string') return freeForm(prepared)
  const book = BY_ID.get(prepared)
  if (!book) return undefined
  const [spell, change] = [asCastBy(book, caster), changes?.[prepared]]
  return change ? withSpellChange(spell, change) : spell
}

/** One of the ways in which a spell can be cast. */
export interface SpellForm {
  readonly name: string
  readonly does: Working
  /** In rounds. */
  readonly delay: number
}

/** None, for a spell that is always the same. */
export function formsOf({ does, options = [] }: Magic & Pick<Spell, 'options'>): SpellForm[] {
  if (does.kind !== 'damage' || !does.longestDelay)
    return options.map((option) => ({ name: option.name, does: option.does ?? does, delay: 0 }))
  return Array.from({ length: does.longestDelay + 1 }, (_, delay) => ({
    name: delay === 0 ? 'At once' : `After ${countOf(delay, 'round')}`,
    does,
    delay,
  }))
}

export const isHostile = ({ aim }: Magic): boolean => aim.kind === 'foes' || (aim.kind === 'area' && !aim.friendly)

export function levelsOf({ levels }: Spell): SpellCard['levels'] {
  const arcane = levels['magic-user']
  const cleric = levels.cleric ?? levels.druid
  return {
    ...(arcane && { 'magic-user': arcane }),
    ...(arcane && arcane <= TOP_ELF_SPELL && { elf: arcane }),
    ...(cleric && { cleric }),
  }
}

const cardOf = (spell: Spell): SpellCard => ({
  id: spell.id,
  name: spell.name,
  levels: levelsOf(spell),
  range: spell.range,
  aim: spell.aim,
  options: formsOf(spell).map(({ name }) => name),
  hostile: isHostile(spell),
  forDead: spell.does.kind === 'revival',
  summary: spell.summary,
})

export const SPELL_CARDS: readonly SpellCard[] = SPELLS.map(cardOf)

export const spellCardsWith = (changes: SpellChanges | undefined): SpellCard[] =>
  SPELLS.map((spell) => cardOf(spellOf(spell.id, undefined, changes) ?? spell))

export const BOOK_SPELLS: readonly BookSpell[] = SPELLS.map((spell) => ({
  id: spell.id,
  name: spell.name,
  summary: spell.summary,
  figures: figuresOfSpell(spell),
}))

/** Undefined for an id that the table lacks. */
export function spellCardOf(
  prepared: PreparedSpell['spell'],
  caster?: Adept,
  changes?: SpellChanges,
): SpellCard | undefined {
  const spell = spellOf(prepared, caster, changes)
  if (!spell || typeof prepared === 'string') return spell && cardOf(spell)
  return { ...cardOf(spell), id: null, levels: recordBy(CLASSES, () => prepared.level) }
}

const IDS_BY_NAME = new Map(
  SPELLS.flatMap(({ id, name, aliases = [] }) => [name, ...aliases].map((each) => [keyOf(each), id] as const)),
)

/** The id of the spell of that name, whatever its case and spacing: "fireball" is `fire-ball`. */
export const spellNamed = (text: string): string | undefined => IDS_BY_NAME.get(keyOf(text))
