// Whatever interrupts the upgrade of a 1.0.0 database, nothing is lost.
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Dexie } from 'dexie'
import { expect, test } from 'vitest'
import { FOLDER, stored } from '../../main/upgrade/released'
import { fiveFleets } from '../../support/five-fleets'
import { App } from './app'

const OLD = stored('in-play/campaign.json')
const { id, name } = OLD.campaign
const BACKUPS = join(FOLDER, 'in-play/backups', id)
const { revision } = stored(`in-play/backups/${id}/2026-12-29T06-23-50.402Z r1 Border war.json.changes`)

/** Makes the database as 1.0.0 left it, with any `others` beside its campaign. */
async function putBackOldDatabase(app, ...others) {
  await app.loseDatabase()
  const database = new Dexie('skymarshal')
  database.version(1).stores({
    campaigns: 'id',
    headers: '[campaignId+id], [campaignId+date+id]',
    details: '[campaignId+id]',
    steps: '++position, [campaignId+stack]',
    revisions: 'campaignId',
  })
  await database.campaigns.bulkAdd([OLD.campaign, ...others])
  for (const { detail, ...header } of OLD.log) {
    await database.headers.add({ ...header, campaignId: id })
    if (detail) await database.details.add({ campaignId: id, id: header.id, detail })
  }
  await database.steps.bulkAdd(stored('in-play/rows.json').steps)
  await database.revisions.add({ campaignId: id, revision })
  database.close()
}

test('if the database never takes the upgrade it is done again, and later play is not lost', async () => {
  const app = new App()
  cpSync(BACKUPS, join(app.backupFolder, id), { recursive: true })
  await putBackOldDatabase(app)
  await app.launch()
  const upgraded = await app.exported()

  await putBackOldDatabase(app)
  await app.launch()
  expect([app.news, app.error]).toEqual([undefined, undefined])
  expect(await app.exported()).toEqual(upgraded)
  expect(await app.undo()).toBeDefined()
  const played = await app.exported()

  await putBackOldDatabase(app)
  await app.launch()
  expect(app.news).toContain(`The database had lost the latest changes to ${name}`)
  expect(await app.exported()).toEqual(played)
  const original = app.backups(id).find((path) => path.includes('Before version 2'))
  expect(JSON.parse(readFileSync(original, 'utf8'))).toEqual(OLD)
})

test('a database behind its 1.0.0 backup catches up with it', async () => {
  const app = new App()
  await putBackOldDatabase(app)
  mkdirSync(join(app.backupFolder, id), { recursive: true })
  const path = join(app.backupFolder, id, '2026-12-27T00-00-00.000Z r1 Earlier.json')
  writeFileSync(path, JSON.stringify(OLD))
  const changes = { campaign: { ...OLD.campaign, name: 'Later' }, revision: 999, written: [], removed: [] }
  writeFileSync(`${path}.changes`, JSON.stringify(changes))

  await app.launch()
  expect(app.news).toContain('The database had lost the latest changes to Later')
  expect((await app.exported()).campaign.name).toBe('Later')
  expect(existsSync(`${path}.changes`)).toBe(true)
})

test('a campaign that cannot be upgraded is named and left alone, and the others open', async () => {
  const app = new App()
  const faulty = { ...OLD.campaign, id: 'faulty', name: 'A faulty one', fleets: 7 }
  await putBackOldDatabase(app, faulty)
  await app.launch()
  expect(app.error).toMatch(/A faulty one was not upgraded.*fleets/)
  expect((await app.exported()).campaign.name).toBe(name)
  await expect(app.workspace.open('faulty')).rejects.toThrow('could not be upgraded')
  expect(await app.rows('campaigns')).toContainEqual(faulty)
})

const keptOnDeletion = (app, campaignId) =>
  app
    .backups(campaignId)
    .filter((path) => path.includes('Deleted '))
    .map((path) => JSON.parse(readFileSync(path, 'utf8')))

test('one that cannot be upgraded is exported as it was, and deleted only once a copy is kept', async () => {
  const app = new App()
  await putBackOldDatabase(app)
  writeFileSync(app.backupFolder, 'not a folder')
  await expect(app.launch()).rejects.toThrow('could not be upgraded')
  expect(await app.exportedAsStored(id)).toEqual(OLD)

  await app.workspace.add(fiveFleets('sample'))
  await expect(app.workspace.remove(id)).rejects.toThrow('It was not deleted')
  expect(await app.rows('campaigns')).toContainEqual(OLD.campaign)

  rmSync(app.backupFolder)
  await app.workspace.remove(id)
  expect(keptOnDeletion(app, id)).toEqual([OLD])
  await app.restart()
  expect(app.workspace.campaigns.map((listing) => listing.id)).toEqual(['sample'])
  expect([app.news, app.error]).toEqual([undefined, undefined])
})

test('so is one that is too damaged to open, and it does not come back from its backups', async () => {
  const app = await App.open()
  await app.workspace.add(fiveFleets('other'))
  await app.database.campaigns.update('sample', { factions: 7 })
  await expect(app.workspace.open('sample')).rejects.toThrow(/factions/i)
  const exported = await app.exportedAsStored('sample')
  expect(exported).toMatchObject({ version: 2, campaign: { id: 'sample', factions: 7 } })

  await app.workspace.remove('sample')
  expect(keptOnDeletion(app, 'sample')).toEqual([exported])
  await app.restart()
  expect(app.workspace.campaigns.map((listing) => listing.id)).toEqual(['other'])
})
