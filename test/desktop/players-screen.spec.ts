import { expect, test } from './app'
import { commitRound, typeDice } from './battle-steps'

/** Opens it, and records all that the main process sends to its page. */
async function openScreen(app) {
  await app.inMain((electron) => {
    globalThis.received = []
    electron.app.once('web-contents-created', (_, contents) => {
      const send = contents.send.bind(contents)
      contents.send = (channel, json) => {
        globalThis.received.push(json)
        send(channel, json)
      }
    })
  })
  const [screen] = await Promise.all([app.electron.waitForEvent('window'), app.menu('players-screen')])
  screen.on('pageerror', (error) => app.faults.push(error.message))
  screen.on('console', (message) => message.type() === 'error' && app.faults.push(message.text()))
  return screen
}

test('the players’ screen follows the game, can be held, and can only receive', async ({ app }) => {
  const { page } = app
  const rail = page.getByRole('group', { name: 'Players’ screen' })
  const sign = rail.locator('> [role=status]')
  const received = () => app.inMain(() => globalThis.received)
  // Each key is held until it repeats, which must not count as a second press.
  const press = (keyCode, pageName = 'index') =>
    process.platform === 'darwin'
      ? app.menu(`players-screen:${keyCode === 'F8' ? 'frozen' : 'blank'}`)
      : app.inMain(
          ({ webContents }, [key, name]) => {
            const own = webContents.getAllWebContents().find((one) => one.getURL().endsWith(`/${name}.html`))
            own.sendInputEvent({ type: 'keyDown', keyCode: key })
            own.sendInputEvent({ type: 'keyDown', keyCode: key, modifiers: ['isautorepeat'] })
            own.sendInputEvent({ type: 'keyUp', keyCode: key })
          },
          [keyCode, pageName],
        )

  const screen = await openScreen(app)
  const stage = screen.getByRole('main')
  await expect(stage).toContainText('Nuwmont')
  expect(
    await screen.evaluate(async () => ({
      node: [typeof require, typeof process],
      bridge: typeof globalThis.skymarshal,
      receiver: Object.keys(globalThis.receiver),
      databases: await indexedDB.databases(),
      remembered: localStorage.length,
    })),
  ).toEqual({
    node: ['undefined', 'undefined'],
    bridge: 'undefined',
    receiver: ['onShow'],
    databases: [],
    remembered: 0,
  })

  // A rolled round is not told until it is committed, and not then while the screen is frozen.
  await typeDice(page, 83, 17)
  await expect(stage).toContainText('Battle is joined')
  await press('F8')
  await expect(sign).toHaveText('Frozen')
  const untilFrozen = new Set(await received())
  await commitRound(page)
  await screen.reload()
  await expect(stage).toContainText('Battle is joined')
  expect(new Set(await received())).toEqual(untilFrozen)
  await press('F8')
  await expect(stage).toContainText(/Victory for|The round goes to/)

  await rail.getByRole('button', { name: 'Preview' }).click()
  await expect(page.locator('aside [inert]')).toHaveText(await stage.textContent())
  await app.expectAccessible()
  await app.expectAccessible(screen)
  await app.undo()
  await expect(stage).toContainText('Battle is joined')

  await press('F9')
  await expect(sign).toHaveText('Blank')
  await screen.reload()
  await expect(stage).toHaveText('')
  await press('F9', 'players')
  await expect(stage).toContainText('Battle is joined')
  expect((await received()).join()).not.toMatch(/"(seed|notes|hull|br|roll)"/)

  await screen.close()
  await expect(sign).toBeHidden()
  await commitRound(page)
  await expect((await openScreen(app)).getByRole('main')).toContainText(/Victory for|The round goes to/)

  await press('F8')
  await expect(sign).toHaveText('Frozen')
  await app.restart()
  await expect(app.page.getByRole('group', { name: 'Players’ screen' }).locator('> [role=status]')).toHaveText('Blank')
})
