const SIDES_OF_A_HIT_DIE = 8

/** Half a Hit Die is a d4, and a quarter a d2. */
export const diceForHitPoints = (dice: number): [count: number, sides: number] =>
  dice > 0 && dice < 1 ? [1, dice * SIDES_OF_A_HIT_DIE] : [dice, SIDES_OF_A_HIT_DIE]

export function averageHitPoints({ dice, plus }: { dice: number; plus: number }): number {
  const [count, sides] = diceForHitPoints(dice)
  return Math.max(1, Math.floor((count * (sides + 1)) / 2) + plus)
}
