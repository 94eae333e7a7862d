// A roster that was given to Party, or a party that was given to Fleets, on its way to the other screen.
import type { Upload } from '@shared/ipc/fleet-calls'
import type { ImportingScreen } from '@shared/roster/preview'
import { onMount } from 'svelte'
import { goTo } from './navigation.svelte'

let waiting: { screen: ImportingScreen; upload: Upload } | undefined

export function handOver(screen: ImportingScreen, upload: Upload): void {
  waiting = { screen, upload }
  goTo(screen)
}

/** For a component of that screen, as it is set up. */
export function takeHandover(screen: ImportingScreen, open: (upload: Upload) => unknown): void {
  onMount(() => {
    const given = waiting
    waiting = undefined
    if (given?.screen === screen) void open(given.upload)
  })
}
