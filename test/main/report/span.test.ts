import { sampleCampaign } from '@main/campaign/sample/sample-campaign'
import { readyArmies } from '@main/catalogue/ready-armies'
import { csvSeparatorIn, toCsv } from '@main/report/csv'
import { toXlsx } from '@main/report/xlsx'
import { toMarkdown } from '@main/report/markdown'
import { FIRST_DAY } from '@shared/calendar'
import { strFromU8, unzipSync } from 'fflate'
import papa from 'papaparse'
import { readSheet } from 'read-excel-file/node'
import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../support/campaign'
import { caseFleet, fleetOf, group, ship } from '../../support/cases'
import { trueStrengths } from '../campaign/model/invariants'
import { chartsIn, chronicleIn, storyOn, tipsOf, workedExample } from '../../support/chronicle'

const game = workedExample(['alphatian-squadron', 'heldannic-wing', 'dragon-flight'].map(caseFleet))
game
  .act('chronicle.annotate', { entryId: storyOn(game, 'battle')[0].id, notes: 'The admiral is a traitor' })
  .act('chronicle.addEvent', { date: FIRST_DAY, title: '=1+1', text: '@home, "they" said\nthen left', fleetIds: [] })

const rowsOf = async ({ csv }) => papa.parse(await csv(), { header: true, skipEmptyLines: true }).data
const workingsIn = ({ blocks }) => [
  ...new Set(
    blocks
      .flatMap((block) => block.blocks ?? block)
      .flatMap(({ kind, caption }) => (kind === 'working' ? caption : [])),
  ),
]

test('the DM’s chronicle has every entry, both ratings and the notes', () => {
  const report = chronicleIn(game).report()
  expect(report.subtitle).toBe('1 Nuwmont AC 1000 · 3 entries')
  expect(workingsIn(report)).toEqual(['Alphatian squadron', 'Heldannic wing'])
  expect(toMarkdown(report)).toContain('traitor')
})

test.each([
  ['faction-1', ['Alphatian squadron']],
  ['faction-2', ['Heldannic wing']],
  ['faction-3', []],
  [null, []],
])('a handout for %s shows only its own ratings, and no notes', async (factionId, rated) => {
  const reader = { factionId }
  expect(workingsIn(chronicleIn(game, { reader }).report())).toEqual(rated)
  for (const entries of [game.log, []])
    expect(JSON.stringify(chronicleIn(game, { reader, entries }).report())).not.toContain('traitor')
  expect(await chronicleIn(game, { reader }).csv()).not.toMatch(/traitor|Notes/)
})

test('a search of the DM’s notes picks out nothing for a handout', () => {
  const filter = { text: 'traitor' }
  expect(chronicleIn(game, { filter }).excerpt.stories).toHaveLength(1)
  expect(() => chronicleIn(game, { filter, reader: { factionId: 'faction-1' } })).toThrow('know of nothing else')
})

test('CSV has a row for each fleet of each entry, and text stays text', async () => {
  const rows = await rowsOf(chronicleIn(game))
  expect(Object.keys(rows[0]).join()).toBe(
    'Entry,Date,Kind,Title,Summary,Fleet,Hull,People,Fatigue,Hull lost,People lost,Notes,Wounded,Wounded lost,First date,Fleet or army',
  )
  expect(rows.filter(({ Kind }) => Kind !== 'fleet')).toMatchObject([
    { Kind: 'battle', Fleet: 'Alphatian squadron', 'Hull lost': '357', Notes: 'The admiral is a traitor' },
    { Fleet: 'Heldannic wing', 'Hull lost': '1494', Hull: '996' },
    { Title: "'=1+1", Summary: '\'@home, "they" said\nthen left', Fleet: '' },
  ])
})

const sheetOf = async (bytes) => readSheet(Buffer.from(await bytes))

test('XLSX has the same rows, with numbers as numbers and text as it was typed', async () => {
  const [head, ...rows] = await sheetOf(chronicleIn(game).xlsx())
  const records = rows.map((row) => Object.fromEntries(head.map((name, index) => [name, row[index]])))
  expect(records.filter(({ Kind }) => Kind !== 'fleet')).toMatchObject([
    { Force: 'Alphatian squadron', 'Hull lost': 357, 'Fleet or army': 'fleet', Notes: 'The admiral is a traitor' },
    { Force: 'Heldannic wing', Hull: 996 },
    { Title: '=1+1', Summary: '@home, "they" said\nthen left', Force: null, Year: 1000, Month: 1, Day: 1 },
  ])
  const handout = chronicleIn(game, { reader: { factionId: game.force().factionId } })
  expect((await sheetOf(handout.xlsx())).join()).not.toMatch(/traitor|Notes/)
})

test('a text too long for a cell says that it is cut', async () => {
  const rows = [{ cells: ['a'.repeat(40_000), '007'], isBold: false }]
  const [[long, figures]] = await sheetOf(toXlsx({ name: 'Notes', rows }))
  expect([long.length, long.includes('cut short'), figures]).toEqual([32_767, true, '007'])
})

test('every column is wide enough for its cells, up to where they wrap', async () => {
  const rows = [['Army'], ['a'.repeat(500), 7, 'Months together']].map((cells) => ({ cells, isBold: false }))
  const files = unzipSync(await toXlsx({ name: 'Notes', rows }))
  const widths = [...strFromU8(files['xl/worksheets/sheet1.xml']).matchAll(/ width="(\d+)/g)].map(([, width]) => width)
  expect(widths).toEqual(['70', '6', '21'])
  expect(strFromU8(files['xl/worksheets/sheet1.xml'])).toContain('ht="120"')
  expect(strFromU8(files['xl/styles.xml'])).toContain('wrapText="1"')
})

test('an army is called one, and has no hull', async () => {
  const war = TestCampaign.of().act('fleet.add', { fleet: readyArmies()[0] })
  expect(await rowsOf(chronicleIn(war))).toMatchObject([{ 'Fleet or army': 'army', Hull: '', 'Hull lost': '' }])
})

test('CSV for a region with a decimal comma has semicolons', async () => {
  const regions = ['en-GB', 'en-US', 'de-DE', 'fr-FR', 'pt-BR', 'de-CH', 'C', '']
  expect(regions.map(csvSeparatorIn).join('')).toBe(',,;;;;,,')
  expect(await toCsv([['a;b', '=1', -1.5, 7]], ';')).toBe(`\ufeff"a;b";"'=1";-1,5;7\r\n`)
})

test('a handout keeps back how other fleets recover, and their voyages', async () => {
  const played = workedExample().advance(120).depart({ distance: 100 }, 'fleet-2').fly({}, 'end', 'fleet-2')
  async function told(factionId) {
    const { report, csv } = chronicleIn(played, { reader: { factionId } })
    return toMarkdown(report()) + (await csv())
  }
  const [alphatians, heldanners] = [await told('faction-1'), await told('faction-2')]
  for (const secret of [
    'wounded returned to Heldannic wing',
    'Heldannic wing is no longer fatigued',
    'Heldannic wing regained',
    'Day by day',
    'Voyage of',
  ]) {
    expect(heldanners).toContain(secret)
    expect(alphatians).not.toContain(secret)
  }
  expect(alphatians).toContain('| Alphatian squadron | 1,785 |')
})

describe('a voyage that runs from one month into the next', () => {
  // It flies on days 2 to 31, through a gale whose damage is rolled.
  const plan = { distance: 9000, wind: { force: 'gale', direction: 'cross' }, shelter: 'never' }
  const flown = TestCampaign.of([
    fleetOf([ship({ hull: 1000, airSpeed: 360, aboard: [group('crew', 10)] })], { name: 'Wing' }),
  ])
  flown.act('campaign.setRepairRate', { percent: 0 }).depart(plan)
  const hullAfter = (days) => {
    for (let day = 0; day < days; day++) flown.fly()
    return trueStrengths(flown.campaign)['fleet-1'].hull
  }
  const [atMonthsEnd, atLast] = [hullAfter(27), hullAfter(3)]
  const [nuwmont, vatermont] = [{ to: FIRST_DAY + 27 }, { from: FIRST_DAY + 28 }].map((span) =>
    chronicleIn(flown, span),
  )

  test('has its own days in each', async () => {
    expect(atLast).toBeLessThan(atMonthsEnd)
    expect((await rowsOf(nuwmont)).at(-1)).toMatchObject({
      Date: '28 Nuwmont AC 1000',
      Summary: expect.stringContaining('Flew 1,296 of 9,000 miles in 27 days.'),
      'Hull lost': String(1000 - atMonthsEnd),
    })
    expect(await rowsOf(vatermont)).toMatchObject([
      {
        'First date': '1 Vatermont AC 1000',
        Summary: expect.stringContaining(
          'Flew 144 miles in 3 days. Under way after 1,440 of 9,000 miles and 30 days in all.',
        ),
        'Hull lost': String(atMonthsEnd - atLast),
      },
    ])
    expect(toMarkdown(vatermont.report())).not.toContain('Set out')
  })

  test('starts the second month’s charts where the first month’s ended', async () => {
    const { Hull } = (await rowsOf(nuwmont)).at(-1)
    const tips = chartsIn(vatermont.report()).flatMap(tipsOf)
    expect(Number(Hull)).toBeLessThan(1000)
    expect(tips).toContain(`1 Vatermont AC 1000, at the outset: ${Hull} hull`)
    expect(tips).toContain('1,296 miles flown already')
  })
})

test('a contact’s rows come before its battle’s, with the strength that the forces met in', async () => {
  const war = new TestCampaign(sampleCampaign('sample')).act('time.advance', { stopFor: 'contacts' })
  const { id, name } = Object.values(war.campaign.forces).find((force) => force.name === 'Alphatian squadron')
  const { entryId } = war.campaign.war.contacts.find(({ forceIds }) => forceIds.includes(id))
  const before = trueStrengths(war.campaign)[id].hull
  const after = trueStrengths(war.act('contact.battle', { entryId }).fightRound().campaign)[id].hull
  const rows = (await rowsOf(chronicleIn(war))).filter(({ Fleet }) => Fleet === name)
  expect(after).toBeLessThan(before)
  expect(rows.filter(({ Kind }) => Kind !== 'voyage').slice(-2)).toMatchObject([
    { Kind: 'contact', Hull: String(before), 'Hull lost': '0' },
    { Kind: 'battle', Hull: String(after), 'Hull lost': String(before - after) },
  ])
  expect(rows.at(-1).Hull).toBe(String(after))
})
