import { once } from 'node:events'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'

/** Tables of the database, read with the browser's own API rather than the app's code. */
export function readTables(page, ...names) {
  return page.evaluate(async (tables) => {
    const result = (request) =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }),
      )
    const database = await result(indexedDB.open('skymarshal'))
    const transaction = database.transaction(tables)
    const rows = await Promise.all(tables.map((table) => result(transaction.objectStore(table).getAll())))
    database.close()
    return rows
  }, names)
}

export async function exportedCampaign(app, fileName = `export-${Date.now()}.json`) {
  return JSON.parse(readFileSync(await app.save(fileName, () => app.menu('export-campaign')), 'utf8'))
}

export async function offerCampaignFile(app, contents) {
  const path = join(app.folder, 'import.json')
  writeFileSync(path, typeof contents === 'string' ? contents : JSON.stringify(contents))
  await app.answerDialogs(path)
  await app.menu('import-campaign')
}

export async function importCampaign(app, file) {
  await offerCampaignFile(app, file)
  await expect(app.page.getByText(`Imported ${file.campaign.name}`)).toBeVisible()
}

/** Chromium sometimes discards a database whose write was cut short. Gives true if the backups had to be restored. */
export async function relaunch(app, lastPlayed) {
  await app.restart({ ready: false })
  const heading = await app.page.getByRole('heading', { level: 1 }).textContent()
  const discarded = heading === 'Restore from a backup?'
  if (discarded) await restoreEverything(app, lastPlayed)
  return discarded
}

export async function restoreEverything({ page }, lastPlayed) {
  await page.getByRole('button', { name: 'Restore the newest of each' }).click()
  await expect(page.getByText(`Restored ${lastPlayed}`)).toBeVisible()
}

export async function kill(app) {
  const child = app.electron.process()
  process.kill(-child.pid, 'SIGKILL')
  await once(child, 'exit')
  app.electron = undefined
}

/** Kills the app, throws its database away, and brings everything back from the backups. */
export async function crashAndRestore(app, lastPlayed) {
  await kill(app)
  rmSync(join(app.userData, 'IndexedDB'), { recursive: true })
  await app.launch({ ready: false })
  await restoreEverything(app, lastPlayed)
}
