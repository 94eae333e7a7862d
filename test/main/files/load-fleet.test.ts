import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { loadFleet } from '@main/files/load-fleet'
import iconv from 'iconv-lite'
import { afterAll, describe, expect, it } from 'vitest'
import { caseFleet, casePath } from '../../support/cases'
import { skymarshal, skymarshalJson } from '../../support/cli'

const folder = mkdtempSync(join(tmpdir(), 'skymarshal-'))
afterAll(() => rmSync(folder, { recursive: true }))

function saved(name, contents) {
  writeFileSync(join(folder, name), contents)
  return join(folder, name)
}
const roster = (name) => `test/cases/rosters/${name}.csv`

describe('the roster cases', () => {
  it.each(['clean', 'as-typed', 'excel-windows'])('%s is the same fleet', async (name) => {
    expect(await skymarshalJson('rate', roster(name))).toMatchObject({ hull: 2514, fighters: 1414 })
    const { units } = await loadFleet(roster(name))
    expect(units[0].name).toBe('Sturmkrähe class')
    expect(units.map(({ mf }) => mf)).toEqual(['1/2', '1/2', '3'])
    expect(units.map(({ airSpeed }) => airSpeed)).toEqual([360, 360, 480])
    expect(units).toEqual((await loadFleet(roster('clean'))).units)
  })

  it('refuses a fraction that became a date', async () => {
    const { code, stdout, stderr } = await skymarshal('rate', roster('excel-made-a-date'))
    expect([code, stdout]).toEqual([2, ''])
    expect(stderr).toMatch(
      /excel-made-a-date.csv: row 2, MF: .*a spreadsheet turned a fraction.* into a date.*1\/2 or 2\/1/,
    )
    expect(stderr).toContain('row 3, MF')
  })

  it('takes figures from the catalogue, and says so', async () => {
    expect(await skymarshalJson('rate', roster('names-only'))).toMatchObject({ hull: 2560 })
    const notes = []
    await loadFleet(roster('names-only'), (note) => notes.push(note))
    expect(notes[2]).toMatch(/names-only.csv: row 4: HD, AC, .* taken from Griffon \(Mystara creatures\)/)
  })
})

describe('fleet files', () => {
  it.each(['utf8', 'utf16le', 'utf16be'])('reads %s with a byte-order mark', async (encoding) => {
    const bytes = iconv.encode(readFileSync(casePath('heldannic-wing'), 'utf8'), encoding, { addBOM: true })
    expect(await loadFleet(saved('wing.json', bytes))).toEqual(caseFleet('heldannic-wing'))
  })

  const withUnit = (unit) => JSON.stringify({ format: 'skymarshal.fleet', version: 1, name: 'A', units: [unit] })

  it.each([
    ['{\n"name": "A",\n}', /bad.json: this is not JSON: .* on line 3$/],
    ['Name,Count', /bad.json: this is not JSON/],
    ['[]', /bad.json: format: this is not a skymarshal.fleet file/],
    ['{"format": "skymarshal.fleet", "version": 2}', /bad.json: version: .* from a newer Skymarshal/],
    [withUnit({ kind: 'boat' }), /bad.json: unit 1, kind: must be ship or creature/],
    [withUnit({ kind: 'ship', name: 'B', hull: 1, airSpeed: 1, mf: '1/0' }), /B \(unit 1\), mf: "1\/0" is not/],
  ])('refuses %j', (text, message) => expect(loadFleet(saved('bad.json', text))).rejects.toThrow(message))

  it('names a file that is missing, a folder, or too large', async () => {
    await expect(loadFleet(join(folder, 'lost.json'))).rejects.toThrow('lost.json: there is no such file')
    await expect(loadFleet(folder)).rejects.toThrow('this is a folder')
    truncateSync(saved('huge.csv', ''), 11 * 2 ** 20)
    await expect(loadFleet(join(folder, 'huge.csv'))).rejects.toThrow(
      'huge.csv: this is larger than the limit of 10 MB',
    )
  })
})
