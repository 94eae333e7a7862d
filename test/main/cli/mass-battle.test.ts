import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import expected from '../../cases/expected.json'
import { casePath, group, ship } from '../../support/cases'
import { skymarshal, skymarshalJson } from '../../support/cli'
import { scratchFile, scratchFolder } from '../../support/scratch'

const PAIR = ['alphatian-squadron', 'heldannic-wing'].map(casePath)

test.each(expected.rate)('rate $fleet', async ({ fleet, expect: figures }) => {
  expect(await skymarshalJson('rate', casePath(fleet))).toMatchObject(figures)
})

test.each(expected.odds)('odds $fleets', async ({ fleets, expect: figures }) => {
  expect(await skymarshalJson('odds', ...fleets.map(casePath))).toMatchObject(figures)
})

test.each(expected.battle)('battle $fleets $rolls $tactics', async ({ fleets, rolls, tactics, expect: figures }) => {
  const flags = ['--rolls', rolls.join(), ...(tactics ? ['--tactics', tactics.join()] : [])]
  expect(await skymarshalJson('battle', ...fleets.map(casePath), ...flags)).toMatchObject(figures)
})

test('a battle’s `after` is a fleet file that can fight on', async () => {
  const { b } = await skymarshalJson('battle', ...PAIR, '--rolls', '83,17')
  expect(await skymarshalJson('rate', scratchFile('after.json', JSON.stringify(b.after)))).toMatchObject({
    hull: 2490 - 1494,
  })
})

test('a battle names its seed, and the seed repeats it', async () => {
  const first = await skymarshalJson('battle', ...PAIR)
  expect(await skymarshalJson('battle', ...PAIR, '--seed', first.seed)).toEqual(first)
})

test('modifiers, house rules and mercy are flags', async () => {
  const flags = ['--modifier-a', 'higher', '--modifier-a', 'Omen=-23', '--house-rule', 'missingRow=lower', '--mercy']
  // 176 + 20 − 23 − 142 = 31, on row 25–30: half of 25% of 2,490.
  expect(await skymarshalJson('battle', ...PAIR, '--rolls', '50,50', ...flags)).toMatchObject({
    row: '25–30',
    b: { hullLost: 312 },
  })
})

test('without --json the commands print for people', async () => {
  expect((await skymarshal('rate', PAIR[0])).stdout).toContain(
    'Alphatian squadron: BR 161, Good; 1,785 hull, 1,440 fighters',
  )
  expect((await skymarshal('odds', ...PAIR)).stdout).toContain('Alphatian squadron (modified BR 176) wins 77.9%')
  expect((await skymarshal('battle', ...PAIR, '--rolls', '83,17')).stdout).toContain(
    'Heldannic wing lost 1,494 hull (15 × Waffenadler and 1 × Sturmkondor destroyed)',
  )
})

test('--report writes Markdown or JSON', async () => {
  const [markdown, json] = ['battle.md', 'battle.json'].map((name) => join(scratchFolder(), name))
  for (const path of [markdown, json]) await skymarshal('battle', ...PAIR, '--rolls', '83,17', '--report', path)
  expect(readFileSync(markdown, 'utf8')).toContain('| Waffenadler | 1,350 | 15 | 900 |')
  expect(JSON.parse(readFileSync(json, 'utf8'))).toMatchObject({ outcome: 'a', difference: 100 })
})

describe('bad input exits with 2 and names the cause', () => {
  const fleetFile = (unit, rest) =>
    JSON.stringify({
      format: 'skymarshal.fleet',
      version: 1,
      name: 'Odd',
      units: [ship({ aboard: [group('crew', 5)], ...unit })],
      ...rest,
    })

  async function expectRefusal(words, ...fragments) {
    const { code, stdout, stderr } = await skymarshal(...words)
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' })
    for (const fragment of fragments) expect(stderr).toContain(fragment)
    expect(stderr).not.toMatch(/^\s+at /m)
  }

  test.each([
    ['{ "format": ', 'not JSON'],
    [fleetFile({ count: -1 }), 'Ship (unit 1), count: must be at least 0, not -1'],
    [fleetFile({ mf: '1/0' }), 'Ship (unit 1), mf: '],
    [fleetFile({ hull: undefined }), 'Ship (unit 1), hull: is missing'],
    [fleetFile({ kind: 'boat' }), 'Ship (unit 1), kind: must be ship or creature'],
    [fleetFile({ airspeed: 1 }), 'has no field named airspeed'],
    [fleetFile({ vessels: [{ damage: 100 }] }), 'Ship (unit 1), vessel 1, damage: '],
    [fleetFile({ aboard: [group('handler', 5)] }), 'nobody fights'],
    [fleetFile({}, { version: 2 }), 'version 2, from a newer Skymarshal'],
    [fleetFile({}, { format: 'other' }), 'not a skymarshal.fleet file'],
  ])('fleet file %#', (contents, cause) =>
    expectRefusal(['rate', scratchFile('odd.json', contents)], 'odd.json', cause),
  )

  test.each([
    [['--rolls', '0,50'], 'a: must be at least 1'],
    [['--rolls', '50,101'], 'b: must be at most 100'],
    [['--rolls', '50'], 'two values'],
    [['--rolls', '4.5,x'], 'a whole number'],
    [['--tactics', 'attack,charge'], 'attack+ or attack'],
    [['--modifier-b', 'luck'], 'LABEL=AMOUNT'],
    [['--house-rule', 'x=half'], 'hit-dice or percentage'],
    [['--report', 'battle.pdf'], 'PDF and HTML come from the app'],
  ])('%j', (flags, cause) => expectRefusal(['battle', ...PAIR, ...flags], flags[0], cause))

  test('a report that cannot be written', async () => {
    const path = join(scratchFolder(), 'missing', 'battle.md')
    await expectRefusal(['battle', ...PAIR, '--report', path], 'was not saved: the folder does not exist')
    expect(existsSync(path)).toBe(false)
  })
})
