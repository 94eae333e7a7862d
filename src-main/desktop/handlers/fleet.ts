import type { fleetCalls } from '@shared/ipc/fleet-calls'
import type { Handlers } from '../handler'

export const fleetHandlers: Handlers<typeof fleetCalls> = {}
