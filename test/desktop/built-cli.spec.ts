// The readers of workbooks are loaded on first use, which only the bundle can get wrong.
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { workbookOf } from '../support/workbook'
import { expect, test } from './app'

const ROWS = [
  ['Name', 'Count', 'Hull', 'Air speed', 'MF', 'Crew'],
  ['Sturmkrähe', 3, 70, 360, 0.5, 20],
]

test('the built command rates a workbook, and names a failed formula in it', async ({ unlaunched: { folder } }) => {
  async function rate(rawCells) {
    const path = join(folder, 'wing.xlsx')
    writeFileSync(path, await workbookOf(ROWS, rawCells))
    return spawnSync(process.execPath, ['out/main/cli.js', 'rate', path, '--json'], { encoding: 'utf8' })
  }

  expect(JSON.parse((await rate()).stdout)).toMatchObject({ hull: 3 * 70, fighters: 3 * 20 })
  expect(await rate({ F2: '<c r="F2" t="e"><f>#REF!</f><v>#REF!</v></c>' })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('row 2, Crew: "#REF!"'),
  })
})
