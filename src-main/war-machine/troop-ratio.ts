import { fractionOf } from './arithmetic'

const RATIO_BONUSES = [
  { upTo: 1, bonus: 0 },
  { upTo: 1.5, bonus: 15 },
  { upTo: 2, bonus: 30 },
  { upTo: 3, bonus: 45 },
  { upTo: 4, bonus: 60 },
  { upTo: 5, bonus: 70 },
  { upTo: 6, bonus: 80 },
  { upTo: 7, bonus: 90 },
  { upTo: 10, bonus: 100 },
  { upTo: 15, bonus: 110 },
  { upTo: 20, bonus: 120 },
  { upTo: 30, bonus: 130 },
  { upTo: 40, bonus: 140 },
  { upTo: 50, bonus: 150 },
  { upTo: 60, bonus: 160 },
] as const

/** The bonus for outnumbering the foe; past the table, 10 more for each further 10 to 1. */
export function troopRatioBonus(own: number, foe: number): number {
  const column = RATIO_BONUSES.find(({ upTo }) => own <= upTo * foe)
  return column?.bonus ?? 160 + 10 * fractionOf(own - 60 * foe, 1, 10 * foe)
}
