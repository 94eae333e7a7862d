import { readyArmies } from '@main/catalogue/ready-armies'
import { fleetSheet } from '@main/report/fleet-sheet'
import { openSource } from '@main/roster/source'
import { rosterCsv, rosterXlsx } from '@main/roster/write-roster'
import { armyFileOf, parseArmy } from '@shared/army/army-file'
import { DEFAULT_HOUSE_RULES } from '@shared/battle/house-rules'
import { describeRemark } from '@shared/roster/preview'
import { describe, expect, test } from 'vitest'
import { armyFile, armyOf } from '../../support/army-files'
import { skymarshal, skymarshalJson } from '../../support/cli'
import { scratchFile } from '../../support/scratch'

const FOOT = { name: 'Foot', count: 10 }

const WORN = armyOf(
  [
    { company: 'Van', name: '=Pikes', count: 300, level: 2, ac: 4, move: 90, dead: 12, wounded: 13 },
    { company: 'Van', name: 'Captains', count: 8, level: 5, officer: true, ac: -1 },
    { name: 'Kobolds', count: 50, hd: '1/2', traits: ['missiles', 'mounted'] },
  ],
  {
    homePort: 'Ekto',
    fatigue: 'serious',
    notes: 'Unpaid',
    command: { leader: { name: 'Odo', level: 9, cha: 16 }, victories: 2, weapons: 'good' },
    quick: { damage: 8, some: ['spells', 'flies'], br: 90 },
    companies: [
      { name: 'Van', notes: 'First in', characters: [{ name: 'Zandra', level: 7 }] },
      { name: 'Train', artillery: 'mundane', weapons: [{ name: 'Trebuchet', count: 2 }] },
    ],
  },
)

const paste = async (pasted, layout) => (await openSource({ pasted }, { layout })).roster
const groupsOf = ({ fleet }) => armyFileOf(fleet).groups

describe('an army file', () => {
  test('keeps everything', () => {
    expect(parseArmy(JSON.parse(JSON.stringify(armyFileOf(WORN))))).toEqual(WORN)
  })

  test('keeps two companies of one name apart', () => {
    const [van] = WORN.units
    const file = armyFileOf({ ...WORN, units: [van, { ...van, name: 'Van 2' }, van] })
    expect(parseArmy(file).units.map(({ name }) => name)).toEqual(['Van', 'Van 2', 'Van 3'])
  })

  test('may have more groups than one company holds', () => {
    expect(armyOf(Array(250).fill(FOOT)).units.map(({ aboard }) => aboard.length)).toEqual([100, 100, 50])
  })

  test.each([
    [armyFile([{ ...FOOT, count: -1 }]), 'Foot (group 1), count: must be at least 0, not -1'],
    [armyFile([{ ...FOOT, role: 'marine' }]), 'Foot (group 1): has no field named role'],
    [armyFile([{ ...FOOT, traits: ['horsey'] }]), 'Foot (group 1), trait 1: must be missiles or'],
    [armyFile([{ ...FOOT, dead: 6, wounded: 5 }]), 'Foot (group 1): has 11 dead and wounded in a group of 10'],
    [armyFile([FOOT], { command: { leader: { int: 'high' } } }), 'command, leader, int: must be a number'],
    [armyFile([FOOT], { companies: [{ name: 'A' }, { name: 'A' }] }), 'A is listed twice'],
    [armyFile([FOOT], { version: 2 }), 'version: this is skymarshal.army version 2, from a newer Skymarshal'],
    [armyFile(undefined), 'groups: is missing'],
    [armyFile([]), 'Test army cannot be rated'],
  ])('that is faulty is refused by name (%#)', async (file, message) => {
    const path = scratchFile('army.json', JSON.stringify(file))
    const { code, stdout, stderr } = await skymarshal('rate', path)
    expect([code, stdout]).toEqual([2, ''])
    expect(stderr).toContain(`${path}: ${message}`)
  })

  test('cannot fly a voyage', async () => {
    const { code, stderr } = await skymarshal(
      'voyage',
      '--fleet',
      'test/cases/armies/published-490.json',
      '--distance',
      '90',
    )
    expect(code).toBe(2)
    expect(stderr).toContain('490 men is an army')
  })
})

describe('an army’s roster', () => {
  // 2,000 fit, 50 of them level 3 officers. Troops: 2,380 levels among 1,950, twice which is 2.44, so 3.
  // BFR 1 + 9 + 3 + 5, with nothing for a mean AC of 5.18. A bonus of 2 each for mounts, missiles, range and move.
  test('is rated from the command line', async () => {
    const rating = await skymarshalJson('rate', 'test/cases/armies/border-levy.csv')
    expect(rating).toMatchObject({ fighters: 2000, bfr: 18, br: 26 })
  })

  test.each([
    ['csv', async (army) => Buffer.from(await rosterCsv(army))],
    ['xlsx', rosterXlsx],
  ])('comes back from %s as it went', async (extension, write) => {
    for (const army of [WORN, ...readyArmies()]) {
      const { roster } = await openSource({ fileName: `army.${extension}`, bytes: await write(army) })
      expect([...roster.problems, ...roster.warnings]).toEqual([])
      expect(armyFileOf(roster.fleet)).toEqual(armyFileOf(army))
    }
  })

  test('is known by its columns, and says so', async () => {
    const roster = await paste('Troops\tMen\tLvl\tMounted\tArchers\nOutriders\t1,200\t2\tyes\tx\nLevy\t300\t0\t\t')
    expect(groupsOf(roster)).toMatchObject([
      { name: 'Outriders', count: 1200, level: 2, traits: ['missiles', 'mounted'] },
      { name: 'Levy', count: 300, level: 0, traits: [] },
    ])
    expect(roster.warnings.map(describeRemark)).toEqual([expect.stringContaining('read as an army')])
    expect(roster.units[0].defaulted).toEqual(['AC 9', 'move 120'])
  })

  test('carries a company down the rows, and checks a row of totals', async () => {
    const roster = await paste('Company,Name,Count,Level\nVan,Pikes,10,1\n,Bows,5,1\nRear,,,\n,Levy,20,0\nTotal,,36,')
    expect(groupsOf(roster).map(({ company }) => company)).toEqual(['Van', 'Van', 'Rear'])
    expect(roster.warnings.at(-1).message).toContain('it counts 36, but the rows above add up to 35')
  })

  test('may be a plain list, if the DM says that it is an army', async () => {
    expect((await paste('200 pikemen\n50 archers')).fleet).toBeNull()
    expect(groupsOf(await paste('200 pikemen\n50 archers', { kind: 'army' }))).toMatchObject([
      { name: 'pikemen', count: 200 },
      { name: 'archers', count: 50 },
    ])
  })

  test.each([
    'Company,Name,Count,Level\nFirst,Waffenadler,2,3',
    'Name,Count\nWafenadlr,2',
    'Name,Count,Hull,Level\nBarge,2,40,3',
    'Name,Count,HD,Move\nSky whale,2,9,120',
  ])('is not what a fleet’s roster is taken for (%#)', async (cells) => {
    expect((await paste(cells)).kind).toBe('fleet')
  })

  test('names the row and column of each problem', async () => {
    const { problems, fleet } = await paste(
      'Army,Host\nName,Count,Level,Officers,Dead\nPikes,many,1,,\nBows,10,1,11,\nLevy,10,1,,11\n,5,1,,\nHorse,,2,,',
    )
    expect(fleet).toBeNull()
    expect(problems.map(describeRemark)).toEqual([
      expect.stringMatching(/^row 3, Count: "many" is not/),
      'row 4, Officers: officers count among the 10, so 11 is too many',
      'row 5: has 11 dead and wounded in a group of 10',
      'row 6, Name: is blank; every group needs a name',
      'row 7, Count: is blank; say how many there are',
    ])
  })
})

test('an army’s sheet lists its companies, and nothing of ships', () => {
  const sheet = JSON.stringify(fleetSheet(WORN, DEFAULT_HOUSE_RULES))
  expect(sheet).toContain('["=Pikes",275,13,12,2,4,90,""]')
  expect(sheet).toContain('2 × Trebuchet')
  expect(sheet).not.toMatch(/hull|vessel|fleet|marine|aboard/i)
})
