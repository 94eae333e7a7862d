import { SCREENS, type AppCommand } from '@shared/ipc/commands'
import { capitalise } from '@shared/wording'
import { Menu, nativeTheme, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron'
import { DEV_SERVER } from './origin'
import { THEMES } from './preferences'
import { sendCommand } from './window'

const SEPARATOR: Item = { type: 'separator' }
const onMac = process.platform === 'darwin'

const themeItems = (): Item[] =>
  THEMES.map((theme) => ({
    id: `theme:${theme}`,
    label: capitalise(theme),
    type: 'radio',
    checked: nativeTheme.themeSource === theme,
    click: () => (nativeTheme.themeSource = theme),
  }))

export function installMenu(window: BrowserWindow): void {
  const item = (label: string, id: AppCommand, accelerator?: string): Item => ({
    id,
    label,
    accelerator,
    click: () => sendCommand(window, id),
  })
  const menus: Item[] = [
    {
      label: '&File',
      submenu: [
        item('New Fleet', 'new-fleet', 'CmdOrCtrl+N'),
        item('Open Fleet or Roster…', 'open-fleet', 'CmdOrCtrl+O'),
        SEPARATOR,
        item('New Campaign…', 'new-campaign', 'CmdOrCtrl+Shift+N'),
        item('Import Campaign…', 'import-campaign', 'CmdOrCtrl+Shift+O'),
        item('Export Campaign…', 'export-campaign', 'CmdOrCtrl+Shift+S'),
        SEPARATOR,
        { role: onMac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        item('Undo', 'undo', 'CmdOrCtrl+Z'),
        item('Redo', 'redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
        SEPARATOR,
        { role: 'cut' },
        { role: 'copy' },
        { role: 'paste' },
        { role: 'selectAll' },
      ],
    },
    {
      label: '&View',
      submenu: [
        ...SCREENS.map(({ id, label }, index) => item(label, `show:${id}`, `CmdOrCtrl+${index + 1}`)),
        SEPARATOR,
        { label: 'Theme', submenu: themeItems() },
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
        ...(DEV_SERVER ? [{ role: 'toggleDevTools' as const }] : []),
      ],
    },
    {
      label: '&Help',
      role: 'help',
      submenu: [item('Guide and Rules', 'show:rules', 'F1'), item('About Skymarshal', 'about')],
    },
  ]
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(onMac ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus),
  )
}
