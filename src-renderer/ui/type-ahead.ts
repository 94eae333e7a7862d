import { tick } from 'svelte'
import { on } from 'svelte/events'

/** Selects a box that shows only once `adding` is done, and gives it what was typed meanwhile, or 250 would become 50. */
export async function typeAheadInto(
  adding: Promise<unknown>,
  findBox: () => HTMLInputElement | null | undefined,
): Promise<void> {
  let typed = ''
  function hold(event: KeyboardEvent): void {
    if (event.key.length > 1 || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    typed += event.key
  }

  const stopHolding = on(window, 'keydown', hold, { capture: true })
  await adding.then(tick).finally(stopHolding)
  const box = findBox()
  box?.focus()
  box?.select()
  if (!box || typed === '') return
  box.value = typed
  box.dispatchEvent(new Event('input', { bubbles: true }))
}
