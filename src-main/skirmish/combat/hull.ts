/** The tenths of its speed that a ship keeps: one goes for each whole tenth of its hull. */
export const speedTenthsLeft = (damage: number, fullHull: number): number => 10 - Math.floor((10 * damage) / fullHull)

export const isAdrift = (damage: number, fullHull: number): boolean => 4 * damage >= 3 * fullHull

/** Creatures, spells, breath and ballistae do one hull point for this much damage. */
export const DAMAGE_PER_HULL_POINT = 5
