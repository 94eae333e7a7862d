import { existsSync, linkSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../support/campaign'
import { caseFleet } from '../../support/cases'
import { workedExample } from '../../support/chronicle'
import { skymarshal, skymarshalJson } from '../../support/cli'
import { scratchFile, scratchFolder } from '../../support/scratch'

const game = workedExample()
  .advance(28)
  .depart({ distance: 100, destination: 'Freiburg' }, 'fleet-2')
  .fly({}, 'end', 'fleet-2')
const fileOf = (played) => scratchFile('campaign.json', JSON.stringify(played.file))

async function written(path, name, ...flags) {
  const out = join(scratchFolder(), name)
  expect(await skymarshal('report', path, '--out', out, ...flags)).toMatchObject({ code: 0, stderr: '' })
  return readFileSync(out, 'utf8')
}

test.each([
  ['log.md', '# Chronicle of Test'],
  ['log.HTML', '<h1>Chronicle of Test</h1>'],
  ['log.csv', 'Entry,Date,Kind,Title,Summary,Fleet'],
])('writes %s', async (name, opening) => {
  const text = await written(fileOf(game), name)
  for (const words of [opening, 'Victory for Alphatian squadron', 'Voyage of Heldannic wing to Freiburg'])
    expect(text).toContain(words)
})

test('writes a workbook, and CSV with semicolons', async () => {
  expect(await written(fileOf(game), 'log.xlsx')).toMatch(/^PK.*xl\/workbook\.xml/s)
  expect(await written(fileOf(game), 'log.csv', '--semicolons')).toContain('Entry;Date;Kind;')
})

test.each(['fleet-1', 'Alphatian squadron', ' alphatian SQUADRON'])('writes the handout for %s', async (fleet) => {
  const text = await written(fileOf(game), 'log.md', '--players', fleet)
  expect(text).toContain('Alphatian squadron lost 357 hull')
  expect(text).not.toMatch(/1,494|Freiburg/)
})

test('finds a fleet that is gone, and asks which is meant if two have had the name', async () => {
  const later = new TestCampaign(game.file).act('fleet.delete', { fleetId: 'fleet-2' })
  expect(await written(fileOf(later), 'log.md', '--players', 'Heldannic wing')).toContain('Freiburg')
  later.act('fleet.add', { fleet: caseFleet('heldannic-wing') })
  expect(await written(fileOf(later), 'log.md', '--players', 'Heldannic wing')).not.toContain('Freiburg')
  later.act('fleet.delete', { fleetId: 'fleet-3' })
  expect(
    await skymarshal('report', fileOf(later), '--out', join(scratchFolder(), 'log.md'), '--players', 'Heldannic wing'),
  ).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('could be any of Heldannic wing (fleet-2) and Heldannic wing (fleet-3)'),
  })
})

test('keeps to the days asked for, and lists what it wrote', async () => {
  const out = join(scratchFolder(), 'log.md')
  expect(
    await skymarshalJson('report', fileOf(game), '--out', out, '--from', '1 Nuwmont', '--to', '1 Nuwmont AC 1000'),
  ).toMatchObject({
    out,
    format: 'md',
    handout: false,
    to: '1 Nuwmont AC 1000',
    entries: [{ kind: 'fleet' }, { kind: 'battle', title: 'Alphatian squadron against Heldannic wing' }],
  })
})

test.each([
  ['log.pdf', [], 'must end in .md, .html, .csv or .xlsx'],
  ['log.md', ['--semicolons'], 'only for a .csv file'],
  [
    'log.md',
    ['--players', 'Nobody'],
    'no fleet is called “Nobody”. This campaign has had Alphatian squadron (fleet-1)',
  ],
  ['log.md', ['--players', ''], 'no fleet is called'],
  ['log.md', ['--from', '30 Nuwmont'], '--from “30 Nuwmont”: a month has days 1 to 28'],
  ['log.md', ['--to', 'soon'], '--to “soon”'],
  ['log.md', ['--from', '2 Nuwmont', '--to', '1 Nuwmont'], 'is after --to'],
  ['log.csv', ['--from', '1 Nuwmont 1001'], 'no entries from 1 Nuwmont AC 1001'],
  ['nowhere/log.md', [], 'the folder does not exist'],
])('refuses %s %j, and writes nothing', async (name, flags, message) => {
  const out = join(scratchFolder(), name)
  expect(await skymarshal('report', fileOf(game), '--out', out, ...flags)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
  expect(existsSync(out)).toBe(false)
})

test('never writes over the campaign, under any name', async () => {
  const path = scratchFile('campaign.md', JSON.stringify(game.file))
  const link = join(dirname(path), 'link.md')
  linkSync(path, link)
  for (const out of [path, link])
    expect((await skymarshal('report', path, '--out', out)).stderr).toContain('the campaign file itself')
  expect(JSON.parse(readFileSync(path, 'utf8')).log).toEqual(game.log)
})

describe('a campaign of 1.0.0', () => {
  const paths = ['campaign.json', ...readdirSync('test/fixtures/1.0.0/states').map((name) => `states/${name}`)]
    .map((name) => join('test/fixtures/1.0.0', name))
    .map((path) => [path, JSON.parse(readFileSync(path, 'utf8'))])

  test.each(paths)('%s keeps its fights and notes, and its handout has no notes', async (path, { campaign, log }) => {
    const [whole, handout] = [
      await written(path, 'log.csv'),
      await written(path, 'log.md', '--players', campaign.fleets[0].id),
    ]
    for (const { title } of log.filter(({ kind }) => kind === 'battle')) expect(whole).toContain(title)
    // A skirmish that was reopened is in the chronicle only once it is finished again.
    const reopenedId = campaign.skirmish?.stage === 'fighting' && campaign.skirmish.logged?.entryId
    for (const { notes } of log.filter((entry) => entry.notes && entry.id !== reopenedId)) {
      expect(whole).toContain(notes)
      expect(handout).not.toContain(notes)
    }
    expect(whole + handout + (await written(path, 'log.md'))).not.toMatch(/undefined|NaN|\[object/)
  })
})
