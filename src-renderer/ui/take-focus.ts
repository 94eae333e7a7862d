import { tick } from 'svelte'
import { on } from 'svelte/events'

/** For the control that leads on. If the one that led here is gone, the keyboard carries on from this one. */
export function takeLostFocus(control: HTMLElement): void {
  void tick().then(() => document.activeElement === document.body && control.focus())
}

/**
 * For an area whose controls come and go. When the one with the focus is removed or disabled, the nearest thing left
 * around it takes the focus. That is never another control, which one Enter too many would press.
 */
export function keepFocusWithin(area: HTMLElement): () => void {
  /** The control that last had the focus, and then all that was around it, from the inside out. */
  let path: HTMLElement[] = []

  function recover(): void {
    const [control, ...around] = path
    if (!control || (control.isConnected && !control.matches(':disabled'))) return
    path = []
    if (document.activeElement !== document.body && document.activeElement !== control) return
    const heir = around.find((element) => area.contains(element) && element.checkVisibility())
    if (heir && !heir.hasAttribute('tabindex')) heir.tabIndex = -1
    heir?.focus({ preventScroll: true })
  }

  const stopListening = on(area, 'focusin', (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement)
  })
  // It waits a frame, for whatever has a better claim.
  const observer = new MutationObserver(() => requestAnimationFrame(recover))
  observer.observe(area, { subtree: true, childList: true, attributeFilter: ['disabled'] })
  return () => {
    stopListening()
    observer.disconnect()
  }
}
