import { holdOfKey, type Hold } from '@shared/ipc/holds'
import type { ScreenPlace, ScreenStatus } from '@shared/ipc/players-calls'
import { SHOW_CHANNEL } from '@shared/secrecy/receiver'
import { screen, type BrowserWindow, type Display } from 'electron'
import { memoize } from 'es-toolkit'
import { loadPreferences, updatePreferences } from '../preferences'
import { sendCommand } from '../window'
import { chooseDisplay, nameDisplay } from './displays'
import { Feed } from './feed'
import { openPlayersWindow } from './window'

/** A page that crashes again this soon would do so for ever. */
const CRASH_LOOP_MS = 5000

/** The players' window through its life: opened, moved, unplugged, crashed and closed. */
class PlayersScreen {
  /** What was frozen is gone after a restart, so any hold comes back as a blank. */
  readonly feed = new Feed((json) => this.send(json), { frozen: false, blank: loadPreferences().isPlayersScreenHeld })
  private shown?: { readonly window: BrowserWindow; readonly displayId?: number }
  private isUnplugged = false

  constructor(private readonly dmWindow: BrowserWindow) {
    screen.on('display-added', () => this.followDisplays())
    screen.on('display-removed', () => this.followDisplays())
    // The menu would act on each repeat of a key that is held down, and flash what is to be hidden.
    dmWindow.webContents.on('before-input-event', (event, { key, isAutoRepeat }) => {
      if (isAutoRepeat && holdOfKey(key)) event.preventDefault()
    })
    dmWindow.on('closed', () => this.close())
  }

  get status(): ScreenStatus {
    const dmDisplayId = this.dmDisplayId()
    return {
      state: this.shown ? 'open' : this.isUnplugged ? 'unplugged' : 'closed',
      holds: this.feed.holds,
      place: (this.shown ? this.shown.displayId : this.wantedDisplay()?.id) ?? 'window',
      displays: screen
        .getAllDisplays()
        .filter(({ id }) => id !== dmDisplayId || id === this.shown?.displayId)
        .map((display) => ({ id: display.id, name: nameDisplay(display) })),
    }
  }

  open(): void {
    if (this.shown) this.shown.window.showInactive()
    else this.openOn(this.wantedDisplay())
  }

  close(): void {
    this.dropWindow()
    this.isUnplugged = false
    this.feed.forget()
    this.announce()
  }

  toggleHold(hold: Hold): void {
    this.feed.toggle(hold)
    updatePreferences({ isPlayersScreenHeld: this.feed.isHeld })
    this.announce()
  }

  moveTo(place: ScreenPlace): void {
    const display = screen.getAllDisplays().find(({ id }) => id === place)
    updatePreferences({ playersPlace: display ? { id: display.id, label: display.label } : 'window' })
    if (this.shown) this.openOn(this.wantedDisplay())
    else this.announce()
  }

  private dmDisplayId(): number {
    return screen.getDisplayMatching(this.dmWindow.getBounds()).id
  }

  private wantedDisplay(): Display | undefined {
    return chooseDisplay(screen.getAllDisplays(), this.dmDisplayId(), loadPreferences().playersPlace)
  }

  /** A new window each time, since systems differ in how a full-screen one may be moved. */
  private openOn(display: Display | undefined): void {
    this.dropWindow()
    const window = openPlayersWindow(this.dmWindow, display, this.feed)
    this.shown = { window, displayId: display?.id }
    this.isUnplugged = false

    let crashedAt = -Infinity
    window.webContents.on('did-finish-load', () => this.send(this.feed.showing))
    window.webContents.on('render-process-gone', () => {
      const isLooping = performance.now() - crashedAt < CRASH_LOOP_MS
      crashedAt = performance.now()
      // Chromium is still clearing the dead page away.
      setImmediate(() => {
        if (this.shown?.window !== window) return
        if (isLooping) this.close()
        else window.reload()
      })
    })
    // It has no menu to take the keys, and has the keyboard once the DM has dragged it somewhere.
    window.webContents.on('before-input-event', (_, { type, key, isAutoRepeat }) => {
      const hold = type === 'keyDown' && !isAutoRepeat && holdOfKey(key)
      if (hold) this.toggleHold(hold)
    })
    window.on('closed', () => this.shown?.window === window && this.close())
    this.announce()
  }

  private dropWindow(): void {
    const window = this.shown?.window
    this.shown = undefined
    if (window?.isDestroyed() === false) window.destroy()
  }

  /** Left alone, a window whose display has gone would land full screen on the DM's. */
  private followDisplays(): void {
    if (this.dmWindow.isDestroyed()) return
    const filledId = this.shown?.displayId
    const isLost =
      filledId !== undefined &&
      (filledId === this.dmDisplayId() || !screen.getAllDisplays().some(({ id }) => id === filledId))
    if (isLost) {
      this.close()
      this.isUnplugged = true
    } else if (filledId === undefined && (this.shown ?? this.isUnplugged)) {
      const display = this.wantedDisplay()
      if (display) this.openOn(display)
    }
    this.announce()
  }

  private send(json: string): void {
    const contents = this.shown?.window.webContents
    if (contents?.isCrashed() === false) contents.send(SHOW_CHANNEL, json)
  }

  private announce(): void {
    if (!this.dmWindow.isDestroyed()) sendCommand(this.dmWindow, 'players-screen-changed')
  }
}

export const playersScreenOf = memoize((dmWindow: BrowserWindow) => new PlayersScreen(dmWindow))
