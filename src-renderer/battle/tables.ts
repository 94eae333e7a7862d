import { call } from '../ipc/call'

/** The book's tables never change, so they are asked for once. */
export const battleTables = await call('battle.tables', null)
