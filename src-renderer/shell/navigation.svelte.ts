import { SCREENS, type ScreenId } from '@shared/ipc/commands'

const LAST_SCREEN = 'last-screen'

/** The screen that was showing when the app was last closed. */
export const lastScreen = SCREENS.find(({ id }) => id === localStorage.getItem(LAST_SCREEN))?.id

/** Something for a screen to do on arrival. */
export type ArrivalTask = 'new-fleet' | 'open-fleet' | 'open-party'

export const navigation = $state<{ screen: ScreenId; task?: ArrivalTask; dialog?: 'about' | 'new-campaign' }>({
  screen: lastScreen ?? 'battle',
})

export function goTo(screen: ScreenId, task?: ArrivalTask): void {
  navigation.screen = screen
  navigation.task = task
  localStorage.setItem(LAST_SCREEN, screen)
}
