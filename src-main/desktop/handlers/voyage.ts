import type { voyageCalls } from '@shared/ipc/voyage-calls'
import type { Handlers } from '../handler'

export const voyageHandlers: Handlers<typeof voyageCalls> = {}
