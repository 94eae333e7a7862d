/** The two ways to keep the players' screen from following the game. */
export const HOLDS = ['frozen', 'blank'] as const
export type Hold = (typeof HOLDS)[number]
export const HOLD_KEYS: Record<Hold, string> = { frozen: 'F8', blank: 'F9' }
export const holdOfKey = (key: string): Hold | undefined => HOLDS.find((hold) => HOLD_KEYS[hold] === key)
