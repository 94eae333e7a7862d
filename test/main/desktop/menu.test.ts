import { afterEach, expect, test, vi } from 'vitest'

vi.mock('electron', () => ({
  app: { isPackaged: true },
  nativeTheme: {},
  Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
}))
vi.mock('@main/desktop/window', () => ({}))
afterEach(() => vi.unstubAllGlobals())

async function menusOn(platform) {
  vi.resetModules()
  vi.stubGlobal('process', Object.create(process, { platform: { value: platform } }))
  const [{ Menu }, { installMenu }] = [await import('electron'), await import('@main/desktop/menu')]
  installMenu({})
  return Menu.setApplicationMenu.mock.lastCall[0]
}

const nameOf = ({ role, label }) => role ?? label
const holdersOf = (menus, name) =>
  menus.filter(({ submenu = [] }) => submenu.some((item) => [item.id, nameOf(item)].includes(name))).map(nameOf)

test.each([
  ['darwin', ['appMenu', '&File', '&Edit', '&View', 'windowMenu', 'help'], 'appMenu', 'appMenu'],
  ['win32', ['&File', '&Edit', '&View', 'help'], 'help', '&File'],
])('the menus on %s follow its custom', async (platform, names, about, quit) => {
  const menus = await menusOn(platform)
  expect(menus.map(nameOf)).toEqual(names)
  expect(holdersOf(menus, 'About Skymarshal')).toEqual([about])
  expect(holdersOf(menus, 'quit')).toEqual([quit])
})
