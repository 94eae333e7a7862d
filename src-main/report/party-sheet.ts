import { formatDate } from '@shared/calendar'
import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignCharacter } from '@shared/campaign/character'
import { whereaboutsOf } from '@shared/campaign/whereabouts'
import { chargesLeft, type CarriedWeapon, type Character } from '@shared/fleet/character'
import { SAVES } from '@shared/fleet/skirmish-stats'
import { InputError } from '@shared/input-error'
import type { Cell, Report } from '@shared/report/report'
import { capitalise, countOf, formatNumber, formatSigned } from '@shared/wording'
import { characterFigures } from '../party/figures'
import { figuresOfWeapon } from '../skirmish/setup/statistics'
import { spellsByLevel, summariseCharacter } from './character-summary'

type PartyCampaign = Pick<Campaign, 'name' | 'date' | 'forces' | 'characters'>

const unbroken = (text: string): string => text.replaceAll(' ', '\u00a0').replaceAll('-', '\u2011')

const classAndLevel = ({ class: name = 'fighter', level }: Character): string => `${capitalise(name)} ${level}`

function figuresRow(character: CampaignCharacter): Cell[] {
  const { hp, ac, thac0, saves } = characterFigures(character)
  const left = character.location.at === 'dead' ? 0 : (character.currentHp ?? hp)
  const hitPoints = `${formatNumber(left)} of ${formatNumber(hp)}`
  return [
    character.name,
    unbroken(classAndLevel(character)),
    unbroken(hitPoints),
    ac,
    thac0,
    ...SAVES.map((save) => saves[save]),
  ]
}

const withRemarks = (name: string, ...remarks: (string | false | undefined)[]): string =>
  capitalise(remarks.some(Boolean) ? `${name} (${remarks.filter(Boolean).join(', ')})` : name)

function describeWeapon(weapon: CarriedWeapon): string {
  const { damage, perLevel, charges } = figuresOfWeapon(weapon)
  const left = charges !== undefined && `${chargesLeft(weapon, charges)} left`
  return withRemarks(weapon.name, damage && damage + (perLevel ? ' a level' : ''), left)
}

function gearRow(campaign: PartyCampaign, character: CampaignCharacter): Cell[] {
  const { name, weapons = [], items = [], conditions = [] } = character
  const { figures, experience, nextLevelAt } = summariseCharacter(character)
  const { blow } = figures
  const gear = [
    withRemarks(blow.name, blow.damage, Boolean(blow.toHit) && `${formatSigned(blow.toHit ?? 0)} to hit`),
    ...weapons.map(describeWeapon),
    ...items.map(({ name, charges }) => withRemarks(name, charges !== undefined && `${charges} left`)),
  ]
  const state = conditions.map(({ name, daysLeft }) =>
    withRemarks(name, daysLeft !== undefined && `${countOf(daysLeft, 'day')} left`),
  )
  return [
    name,
    gear.join(', '),
    [capitalise(whereaboutsOf(campaign, character)), ...state].join('. '),
    [experience, nextLevelAt ?? []].flat().map(formatNumber).join(' of '),
  ]
}

/** A row for each spell level, with a box to tick beside each casting. */
const spellRows = (character: Character): Cell[][] =>
  spellsByLevel(character).map(({ level, spells }, index) => [
    index === 0 ? character.name : '',
    String(level),
    spells.map(({ name, isCast }) => unbroken(`${isCast ? '☒' : '☐'} ${name}`)).join(' \u2002'),
  ])

/** The player characters on paper, for the table. */
export function partySheet(campaign: PartyCampaign): Report {
  const party = Object.values(campaign.characters).filter(({ player }) => player)
  if (party.length === 0) throw new InputError('The party has no player characters yet')
  const tables = [
    { head: ['Name', 'Class', 'Hit points', 'AC', 'THAC0', ...SAVES.map(capitalise)], rows: party.map(figuresRow) },
    { head: ['Name', 'Weapons and items', 'State', 'Experience'], rows: party.map((one) => gearRow(campaign, one)) },
    { head: ['Caster', 'Level', 'Spells'], rows: party.flatMap(spellRows) },
  ]
  return {
    title: 'The party',
    subtitle: `${campaign.name} · ${formatDate(campaign.date)}`,
    blocks: tables.flatMap((table) => (table.rows.length > 0 ? { kind: 'table', ...table } : [])),
  }
}
