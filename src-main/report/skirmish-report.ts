import { flightMap } from '@shared/charts/flight-map'
import { skirmishCharts } from '@shared/charts/skirmish-charts'
import { ofKind, type Told } from '@shared/chronicle/told'
import { charactersIn, lossSentences } from '@shared/chronicle/words/tolls'
import { groupBy, itemAt, sumOf } from '@shared/lists'
import type { Fold } from '@shared/report/fold'
import { chartBlock, columns, heading, paragraph, type Block, type Table } from '@shared/report/report'
import type { SeenCharacterMark, SeenSkirmish } from '@shared/secrecy/seen-entry'
import { bySide, SIDES, type BySide, type Side } from '@shared/side'
import { describePilots, type PilotSkill } from '@shared/skirmish/pilot-skill'
import { RULES_NAMES } from '@shared/skirmish/rules'
import { capitalise, formatNumber } from '@shared/wording'
import { houseRuleBlocks } from './house-rules'

type Flyer = SeenSkirmish['flyers'][number]

const MOST_FLYERS_LISTED = 60

const outOf = ({ hp = 0, fullHp = 0 }: Pick<Flyer, 'hp' | 'fullHp'>): string =>
  `${formatNumber(hp)}\u00a0of\u00a0${formatNumber(fullHp)}`

const pooled = (alike: readonly Flyer[]): Flyer => ({
  ...itemAt(alike, 0),
  name: `${formatNumber(alike.length)} in all`,
  hp: sumOf(alike, ({ hp = 0 }) => hp),
  fullHp: sumOf(alike, ({ fullHp = 0 }) => fullHp),
  peopleLost: sumOf(alike, ({ peopleLost = 0 }) => peopleLost),
})

/** The record knows who died. What became of the living is settled when the losses are applied. */
function fateOf(
  { name, dead }: SeenSkirmish['characters'][number],
  { characters }: SeenSkirmish,
  marks: readonly SeenCharacterMark[],
): string {
  if (dead) return 'Dead'
  const hasNamesake = characters.filter((other) => other.name === name).length > 1
  return capitalise((hasNamesake ? undefined : marks.find((mark) => mark.name === name)?.fate) ?? 'alive')
}

function fatesTable(record: SeenSkirmish, side: Side, caption: string, marks: readonly SeenCharacterMark[]): Table {
  const characters = record.characters.filter((character) => character.side === side)
  // A character who flew by themselves has a row already.
  const flyers = record.flyers.filter(
    (flyer) => flyer.side === side && !characters.some(({ name }) => name === flyer.name),
  )
  const listed = flyers.length > MOST_FLYERS_LISTED ? groupBy(flyers, ({ fate }) => fate).map(pooled) : flyers
  const hasPoints = [...flyers, ...characters].some(({ hp }) => hp !== undefined)
  const shown = hasPoints ? (flyers.some(({ peopleLost }) => peopleLost) ? 4 : 3) : 2
  const rows = [
    ...characters.map((character) => [character.name, fateOf(character, record, marks), outOf(character), '']),
    ...listed.map((flyer) => [flyer.name, capitalise(flyer.fate), outOf(flyer), flyer.peopleLost ?? 0]),
  ]
  return {
    kind: 'table',
    caption,
    side,
    head: ['Name', 'At the end', 'Points left', 'People lost'].slice(0, shown),
    rows: rows.map((row) => row.slice(0, shown)),
  }
}

const roundBlocks = (lines: readonly Fold[], round: number): Block[] =>
  lines.length > 0
    ? [heading(round === 0 ? 'Before the fight' : `Round ${round}`, 3), { kind: 'list', items: lines }]
    : []

const pilotsSentence = (skills: BySide<readonly PilotSkill[]> | undefined, names: BySide<string>): string[] =>
  skills
    ? [
        `Pilot’s skill: ${describePilots(
          bySide((side) => skills[side].join(', then ')),
          names,
        )}.`,
      ]
    : []

export const flightBlocks = (entries: readonly Told[]): Block[] =>
  ofKind(entries, 'skirmish').flatMap(({ detail, fact: { sideNames } }) =>
    detail
      ? [
          paragraph(
            [
              ...lossSentences(entries),
              `Flight system: ${RULES_NAMES[detail.rules].name}.`,
              ...pilotsSentence('pilots' in detail ? detail.pilots : undefined, sideNames),
            ].join(' '),
          ),
          chartBlock(flightMap({ ...detail, sideNames })),
        ]
      : [],
  )

export function skirmishBlocks(entries: readonly Told[]): Block[] {
  const [fight] = ofKind(entries, 'skirmish')
  if (!fight?.detail) return []
  const {
    detail,
    fact: { sideNames },
  } = fight
  return [
    heading('What became of them'),
    columns(SIDES.map((side) => fatesTable(detail, side, sideNames[side], charactersIn(entries)))),
    columns(skirmishCharts({ ...detail, sideNames }).map(chartBlock)),
    ...houseRuleBlocks('ruleChanges' in detail ? detail.ruleChanges : undefined),
  ]
}

/** Every round of the skirmish among the entries, if there is one. */
export const blowByBlowBlocks = (entries: readonly Told[]): Block[] =>
  ofKind(entries, 'skirmish').flatMap(({ detail }) =>
    detail ? ('account' in detail ? detail.account : detail.story).flatMap(roundBlocks) : [],
  )
