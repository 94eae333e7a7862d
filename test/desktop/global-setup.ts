import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { writeCampaign } from './campaigns/write'

/** Writes the campaign that tests begin with. */
export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'skymarshal-'))
  process.env.FIRST_CAMPAIGN = writeCampaign('first', folder)
  return () => rmSync(folder, { recursive: true })
}
