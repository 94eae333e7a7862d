// The files of every release open. Their databases need Chromium, and are opened in test/desktop/released-data.spec.ts.
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Backups } from '@main/files/backups'
import { loadExportedCampaign } from '@main/files/campaign-file'
import { loadFleet, readFileWith } from '@main/files/load-fleet'
import { readRulesFile } from '@main/files/rules-file'
import { fileOf } from '@main/roster/fleet-file'
import { CAMPAIGN_VERSION } from '@shared/campaign/campaign'
import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../support/campaign'
import { scratchFolder } from '../../support/scratch'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

/** Ends whatever is in progress, and passes a day. */
function playOn(game) {
  if (game.skirmish?.fight?.pending) game.act('skirmish.rollRest')
  if (game.skirmish?.fight?.stage === 'fighting')
    game.act('skirmish.end', { after: game.skirmish.fight.moments.length - 1 })
  if (game.skirmish?.mission) game.act('aftermath.apply', { storyId: game.skirmish.fight.storyId })
  if (game.skirmish) game.act('skirmish.putAway', { discardLosses: true })
  if (game.campaign.battle.engagement) game.act('battle.end')
  return game.advance(1)
}

const CHECKS = {
  async 'skymarshal.campaign'(path, { mapImage, ...stored }) {
    const { file, image } = await loadExportedCampaign(path)
    const { id, name, seed, date } = stored.campaign
    expect(file).toMatchObject(stored.version === CAMPAIGN_VERSION ? stored : { campaign: { id, name, seed, date } })
    expect(image !== undefined).toBe(mapImage !== undefined)
    expect(playOn(new TestCampaign(file)).campaign.date).toBe(date + 1)
  },
  'skymarshal.fleet': async (path, stored) => expect(await loadFleet(path)).toMatchObject(stored),
  'skymarshal.army': async (path, stored) => expect(fileOf(await loadFleet(path))).toMatchObject(stored),
  'skymarshal.rules': async (path, stored) => expect(await readFileWith(path, readRulesFile)).toMatchObject(stored),
}

describe.each(readdirSync('test/fixtures'))('of release %s', (release) => {
  const folder = join('test/fixtures', release)

  test.each(readdirSync(folder).filter((name) => name.endsWith('.json')))('%s opens whole', async (name) => {
    const stored = readJson(join(folder, name))
    await CHECKS[stored.format](join(folder, name), stored)
  })

  test('the backup, with the changes beside it, holds what was exported', async () => {
    const backups = new Backups(scratchFolder())
    cpSync(join(folder, 'backups'), backups.folder, { recursive: true })
    const { file } = await loadExportedCampaign(join(folder, 'campaign.json'))
    const backup = await backups.read(file.campaign.id)
    expect(backup.passedOver).toEqual([])
    expect(backup.file).toEqual(file)
  })
})
