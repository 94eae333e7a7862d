import { tick } from 'svelte'

/** For the control that leads on. If the one that led here is gone, the keyboard carries on from this one. */
export function takeLostFocus(control: HTMLElement): void {
  void tick().then(() => document.activeElement === document.body && control.focus())
}
