/** The ace's judgement, where the rules give no figure. */
export const WEIGHTS = {
  /** A loss of its own counts as much as the foe's, until a lull of this many rounds has worn its caution away. */
  patience: 13,
  /** How much more the last of a flyer's hit points count than the first, which makes it concentrate fire. */
  focus: 1,
  /** What the goal turns on is worth this many times as much, and whoever attacks it `menace` times. */
  goal: 4,
  menace: 2,
  /** A ship's whole crew, or a mount's riders, as a share of the flyer. */
  people: 0.35,
  /** Those of a crew who shoot count this many times. */
  shooters: 2,
  /** A ship's spare guns at a foe that is not its target, as a share of a broadside. */
  spareGuns: 0.3,
  /** An attack next round, against one now. */
  nextRound: 0.5,
  /** The same at a foe that it cannot read, which it seldom catches unless it is close to begin with. */
  nextRoundUnread: 0.8,
  /** Being above a foe, as a share of a blow; it is all gained at `perch` feet. */
  height: 0.3,
  perch: 80,
  /** The cost of each round's flight from its target, as a share of an attack. */
  distance: 0.1,
  /** For each round of a lull, what making any attack at all gains, as a share of an attack. */
  urge: 0.08,
  /** How far above a foe it would be when they next meet. */
  lift: 50,
  /** A hunted flyer keeps this many rounds' flight behind its escort, and each round from there costs this share of an attack. */
  behind: 1,
  astray: 0.3,
  /** The lead in a boarding action at which it leaves its guns for the grapnels. */
  edge: 30,
  /** The moves that it guesses at for a foe that it cannot read; twice as many when it leads a pack. */
  guesses: 24,
  /** The same in a fight of more than `crowd` flyers, where there is less time for each. */
  guessesInACrowd: 10,
  crowd: 12,
  /** Of the moves that a quick reckoning ranks for a pass at such a foe, how many it prices in full. */
  shortlist: 10,
}
