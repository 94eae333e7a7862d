import type { playersCalls } from '@shared/ipc/players-calls'
import type { Show } from '@shared/secrecy/show'
import { showFor } from '../../secrecy/show-for'
import type { Handlers } from '../handler'
import { playersScreenOf } from '../players/players-screen'

export const playersHandlers: Handlers<typeof playersCalls> = {
  'players.setOpen'(isOpen, { window }) {
    playersScreenOf(window)[isOpen ? 'open' : 'close']()
    return null
  },
  'players.toggleHold'(hold, { window }) {
    playersScreenOf(window).toggleHold(hold)
    return null
  },
  'players.moveTo'(place, { window }) {
    playersScreenOf(window).moveTo(place)
    return null
  },
  'players.show'(request, { window }) {
    playersScreenOf(window).feed.offer(() => showFor(request))
    return null
  },
  'players.showing': (_, { window }) => JSON.parse(playersScreenOf(window).feed.showing) as Show,
}
