import type { skirmishCalls } from '@shared/ipc/skirmish-calls'
import type { Handlers } from '../handler'

export const skirmishHandlers: Handlers<typeof skirmishCalls> = {}
