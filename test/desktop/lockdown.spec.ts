import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, test } from './app'

test('the page is sandboxed, and sees only the bridge', async ({ app }) => {
  const preferences = await app.inMain(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
  expect(await app.page.evaluate(() => [typeof require, typeof process, Object.keys(window.skymarshal)])).toEqual([
    'undefined',
    'undefined',
    ['call', 'cancel', 'onProgress', 'onCommand'],
  ])
})

test('nothing reaches the network, navigates, opens a window or runs inline', async ({ app }) => {
  let connections = 0
  const server = createServer((_, response) => response.end()).on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`

  const fromPage = await app.page.evaluate(async (address) => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }))
    const fetched = await fetch(address, { mode: 'no-cors' }).then(
      () => true,
      () => false,
    )
    const opened = window.open(address) !== null
    location.href = address
    return { fetched, opened, ran: 'ran' in window }
  }, url)
  const fromSession = await app.inMain(
    ({ net }, address) =>
      net.fetch(address).then(
        () => true,
        () => false,
      ),
    url,
  )

  expect({ ...fromPage, fromSession }).toEqual({ fetched: false, opened: false, ran: false, fromSession: false })
  expect(
    await app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getURL()),
    ),
  ).toEqual(['skymarshal://app/index.html'])
  expect(connections).toBe(0)
  server.close()
  expect(app.faults.splice(0).join()).toContain('Content Security Policy')
})

test('the main process refuses a message that breaks the contract', async ({ app }) => {
  const refusal = async (...message) =>
    JSON.parse(await app.page.evaluate((words) => window.skymarshal.call(...words), message))
  expect(await refusal(-1, 'constructor', 'null')).toMatchObject({ ok: false, badInput: true })
  expect(await refusal(-2, 'campaign.create', '{"name":7}')).toMatchObject({
    ok: false,
    message: 'name: must be text, not 7',
  })
  expect(await refusal(-3, 'backup.read', '{"campaignId":"..","savedAt":0}')).toMatchObject({
    message: 'campaign id: cannot be ".."',
  })
  expect(await refusal(-4, 'campaign.create', { name: 'Not JSON text' })).toMatchObject({ ok: false })
})
