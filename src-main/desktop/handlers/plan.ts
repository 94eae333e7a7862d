import type { planCalls } from '@shared/ipc/plan-calls'
import type { Handlers } from '../handler'

export const planHandlers: Handlers<typeof planCalls> = {}
