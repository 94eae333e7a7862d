import { SCREENS, type AppCommand } from '@shared/ipc/commands'
import { HOLD_KEYS, type Hold } from '@shared/ipc/holds'
import { capitalise } from '@shared/wording'
import { Menu, nativeTheme, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron'
import { DEV_SERVER } from './origin'
import { playersScreenOf } from './players/players-screen'
import { CSV_STYLES, loadPreferences, THEMES, updatePreferences } from './preferences'
import { sendCommand } from './window'

const SEPARATOR: Item = { type: 'separator' }
const onMac = process.platform === 'darwin'

// An item has one shortcut, and Plus means Shift and = on many keyboards. Hidden items carry the other keys.
const ZOOM_ITEMS: Item[] = [
  { role: 'resetZoom' },
  { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
  { role: 'zoomOut' },
  { role: 'zoomIn', accelerator: 'CmdOrCtrl+Plus', visible: false },
  { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
  { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
  { role: 'resetZoom', accelerator: 'CmdOrCtrl+num0', visible: false },
]

/** Not the role `quit`, which could not be told from a shutdown. Closing the window asks about unsaved edits. */
const quitItem = (window: BrowserWindow): Item => ({
  id: 'quit',
  ...(process.platform === 'win32'
    ? { label: 'E&xit' }
    : { label: onMac ? 'Quit Skymarshal' : 'Quit', accelerator: 'CmdOrCtrl+Q' }),
  click: () => window.close(),
})

/** The usual first menu of a Mac, but with our About box, which has the credits and licences. */
const macAppMenu = (about: Item, quit: Item): Item => ({
  role: 'appMenu',
  submenu: [
    about,
    SEPARATOR,
    { role: 'services' },
    SEPARATOR,
    { role: 'hide' },
    { role: 'hideOthers' },
    { role: 'unhide' },
    SEPARATOR,
    quit,
  ],
})

const themeItems = (): Item[] =>
  THEMES.map((theme) => ({
    id: `theme:${theme}`,
    label: capitalise(theme),
    type: 'radio',
    checked: nativeTheme.themeSource === theme,
    click: () => (nativeTheme.themeSource = theme),
  }))

function csvItems(): Item[] {
  const chosen = loadPreferences().csvStyle
  return CSV_STYLES.map((csvStyle) => ({
    id: `csv:${csvStyle}`,
    label: csvStyle === 'system' ? 'What This Region Uses' : capitalise(csvStyle),
    type: 'radio',
    checked: csvStyle === chosen,
    click: () => updatePreferences({ csvStyle }),
  }))
}

/** These do not go through the page, so they work behind a dialog and while it is busy. */
function playersItems(window: BrowserWindow): Item[] {
  const holdItem = (label: string, hold: Hold): Item => ({
    id: `players-screen:${hold}`,
    label,
    accelerator: HOLD_KEYS[hold],
    click: () => playersScreenOf(window).toggleHold(hold),
  })
  return [
    { id: 'players-screen', label: 'Players’ Screen', click: () => playersScreenOf(window).open() },
    holdItem('Freeze or Unfreeze It', 'frozen'),
    holdItem('Blank or Show It', 'blank'),
  ]
}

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
        item('Open Party…', 'open-party'),
        SEPARATOR,
        item('New Campaign…', 'new-campaign', 'CmdOrCtrl+Shift+N'),
        item('Import Campaign…', 'import-campaign', 'CmdOrCtrl+Shift+O'),
        item('Export Campaign…', 'export-campaign', 'CmdOrCtrl+Shift+S'),
        { label: 'Separate CSV With', submenu: csvItems() },
        SEPARATOR,
        onMac ? { role: 'close' } : quitItem(window),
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
        ...playersItems(window),
        SEPARATOR,
        { label: 'Theme', submenu: themeItems() },
        ...ZOOM_ITEMS,
        { role: 'togglefullscreen' },
        ...(DEV_SERVER ? [{ role: 'toggleDevTools' as const }] : []),
      ],
    },
  ]
  const about = item('About Skymarshal', 'about')
  const help: Item = {
    label: '&Help',
    role: 'help',
    submenu: [item('Guide and Rules', 'show:rules', 'F1'), ...(onMac ? [] : [about])],
  }
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(
      onMac ? [macAppMenu(about, quitItem(window)), ...menus, { role: 'windowMenu' }, help] : [...menus, help],
    ),
  )
}
