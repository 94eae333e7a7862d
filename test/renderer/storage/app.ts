// The page's storage and the main process's handlers, joined in one process over fake-indexeddb and a real folder.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PAGE_URL } from '@main/desktop/origin'
import { Switchboard } from '@main/desktop/switchboard'
import { Backups } from '@main/files/backups'
import { Dexie } from 'dexie'
import { onTestFinished, vi } from 'vitest'
import { fiveFleets } from '../../support/five-fleets'
import { scratchFolder } from '../../support/scratch'

/** What the main process finds around it. */
const system = vi.hoisted(() => ({ userData: '', chosenPath: '', backups: undefined }))

vi.mock('electron', () => ({
  app: { isPackaged: true, getPath: () => system.userData },
  dialog: {
    showOpenDialog: async () => ({ filePaths: [system.chosenPath] }),
    showSaveDialog: async () => ({ canceled: false, filePath: system.chosenPath }),
  },
}))
vi.mock('@main/desktop/backups', () => ({ backups: () => system.backups }))

export const SAMPLE = 'Skies of Mystara'
const DATABASE = 'skymarshal'

// The handlers are loaded at the first call that needs them. Made now, it loads them once, and not with each page.
await new Switchboard().replyTo(PAGE_URL, [0, 'campaign.create', '{"name":"Unused"}'])

/** Opens the database as it is, with none of the app's code. */
async function inDatabase(work) {
  const database = await new Dexie(DATABASE).open()
  return work(database).finally(() => database.close())
}

/** It has nothing stored. Between launches, it keeps only what a real one would. */
export class App {
  folder = scratchFolder()
  backupFolder = join(this.folder, 'backups')
  localStorage = new Map()

  constructor() {
    system.userData = this.folder
    onTestFinished(() => this.loseDatabase())
  }

  /** One that is open on `fiveFleets`. */
  static async open() {
    const app = await new App().launch()
    await app.workspace.add(fiveFleets('sample'))
    return app
  }

  /** If it is running, this is a crash and a launch. */
  async launch() {
    this.kill()
    system.backups = new Backups(this.backupFolder)
    const switchboard = new Switchboard()
    const call = (...message) => switchboard.replyTo(PAGE_URL, message)
    const items = this.localStorage
    vi.stubGlobal('window', { skymarshal: { call, onProgress: vi.fn() } })
    vi.stubGlobal('localStorage', {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
      removeItem: (key) => items.delete(key),
    })
    vi.resetModules()
    this.transfer = await import('@renderer/campaign/transfer')
    this.workspace = (await import('@renderer/storage/workspace.svelte')).workspace
    this.database = (await import('@renderer/storage/database')).database
    this.notices = (await import('@renderer/ui/notices.svelte')).notices
    await this.workspace.resume()
    return this
  }

  kill() {
    this.database?.close()
  }

  async close() {
    await this.workspace.settle()
    this.kill()
  }

  async restart() {
    await this.close()
    await this.launch()
  }

  async loseDatabase() {
    this.kill()
    await Dexie.delete(DATABASE)
  }

  /** Throws the database away, and brings everything back from the backups. */
  async crashAndRestore() {
    await this.loseDatabase()
    await this.launch()
    await this.transfer.restoreBackups(await this.listBackups())
  }

  /** Gives a function that puts the database back as it is now. */
  async copyDatabase() {
    const rows = await inDatabase(({ tables }) => Promise.all(tables.map((table) => table.toArray())))
    const refill = (table, index) => table.clear().then(() => table.bulkPut(rows[index]))
    return () => inDatabase(({ tables }) => Promise.all(tables.map(refill)))
  }

  /** Gives a function that puts the backups back as they are now. */
  copyBackups() {
    const copy = scratchFolder()
    cpSync(this.backupFolder, copy, { recursive: true })
    return () => {
      rmSync(this.backupFolder, { recursive: true })
      cpSync(copy, this.backupFolder, { recursive: true })
    }
  }

  rows(table) {
    return inDatabase((database) => database.table(table).toArray())
  }

  listBackups() {
    return system.backups.list()
  }

  /** The paths of a campaign's backups, oldest first. */
  backups(campaignId = 'sample') {
    const folder = join(this.backupFolder, campaignId)
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : []
    return names.sort().map((name) => join(folder, name))
  }

  get news() {
    return this.notices.news?.text
  }

  get error() {
    return this.notices.error?.text
  }

  act(type, fields, options) {
    return this.workspace.dispatch({ type, ...fields }, options)
  }

  rename(name, options) {
    return this.act('campaign.rename', { name }, options)
  }

  /** The squadron beats the wing by 100, which ends the battle. */
  async fight() {
    await this.act('battle.typeRoll', { key: 'fleet-1/0', roll: 83 })
    await this.act('battle.typeRoll', { key: 'fleet-2/0', roll: 17 })
    await this.act('battle.roll')
    await this.act('battle.commitRound')
  }

  undo() {
    return this.workspace.step('undo')
  }

  async exported() {
    system.chosenPath = join(this.folder, 'export.json')
    await this.transfer.exportCampaign()
    return JSON.parse(readFileSync(system.chosenPath, 'utf8'))
  }

  async exportedAsStored(campaignId) {
    system.chosenPath = join(this.folder, 'as-stored.json')
    await this.transfer.exportAsStored(this.workspace.campaigns.find(({ id }) => id === campaignId))
    return JSON.parse(readFileSync(system.chosenPath, 'utf8'))
  }

  import(contents) {
    system.chosenPath = join(this.folder, 'import.json')
    writeFileSync(system.chosenPath, typeof contents === 'string' ? contents : JSON.stringify(contents))
    return this.transfer.importCampaign()
  }
}
