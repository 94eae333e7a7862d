import { expect, test } from 'vitest'
import { skymarshal, skymarshalJson } from '../../support/cli'

const PARTY = 'test/cases/party/party.txt'
const fight = (a, b, ...more) => ['skirmish', '--a', a, '--b', b, '--party', PARTY, '--seed', 's', ...more]

test('party gives what the class tables give', async () => {
  const { characters } = await skymarshalJson('party', PARTY)
  expect(characters).toMatchObject([
    {
      name: 'Zandra',
      class: 'magic-user',
      level: 12,
      hp: 30,
      ac: 3,
      thac0: 15,
      saves: [9, 10, 9, 12, 9],
      slots: [4, 4, 4, 3, 2, 1],
    },
    { name: 'Brother Odo', thac0: 15, saves: [7, 8, 10, 12, 11], slots: [4, 4, 4, 3, 2, 1] },
    { name: 'Sir Marcus', ac: -2, thac0: 13, saves: [6, 7, 8, 9, 10], slots: [] },
    { name: 'Pip', thac0: 15, saves: [9, 10, 9, 12, 11], slots: [] },
    { name: 'Lirael', thac0: 13, saves: [2, 4, 4, 3, 3], slots: [3, 3, 3, 3, 2] },
  ])
})

test('for people it prints a table, and notes go to stderr', async () => {
  const { stdout, stderr } = await skymarshal('party', 'test/cases/party/foundry-actor.json')
  expect(stdout).toMatch(/^Lirael +elf +5 +15\/21 +1 +17 +10\/11\/11\/13\/12 +2\/2\/1$/m)
  expect(stdout).toContain('Items: Potion of healing (2)')
  expect(stderr).toMatch(/^note: .*Rope/)
})

test.each([
  [['party', 'nowhere.txt'], 'nowhere.txt: there is no such file'],
  [['party', 'test/cases/rosters/clean.csv'], 'clean.csv: this is a roster, not a party'],
  [['rate', 'test/cases/party/party.csv'], 'party.csv: this is a party’s file, not a roster'],
  [['party', 'test/cases/party/slips.txt'], 'slips.txt: line 2: level 12 is past the elf’s top level, 10'],
  [fight('flying carpet', 'wyvern'), 'cannot carry the party'],
])('%j is bad input', async (words, cause) => {
  expect(await skymarshal(...words)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) })
})

test('a forecast counts the fights that cost a character, and leads with them', async () => {
  const words = fight('2 sky sloops', '2 huge red dragons', '--runs', '6')
  const { anyCharacterDies, characters } = await skymarshalJson(...words)
  const deaths = characters.map((character) => character.deaths)
  expect(characters.map(({ name }) => name)).toEqual(['Zandra', 'Brother Odo', 'Sir Marcus', 'Pip', 'Lirael'])
  expect(anyCharacterDies).toBeGreaterThanOrEqual(Math.max(1, ...deaths))
  expect(anyCharacterDies).toBeLessThanOrEqual(6)
  const { stdout, stderr } = await skymarshal(...words)
  expect(stdout).toMatch(/^.*\n {2}A character dies: .*\n {4}Zandra dies: [^]*Victory/)
  expect(stderr).toMatch(/Zandra has no spells listed, and prepares .*Fire ball/)
})
