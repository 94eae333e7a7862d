// A fight between rounds, as plain data. The engine plays on it, and a campaign stores it.
import { z } from 'zod'
import { skirmishChangesSchema } from '../house-rules/changes'
import { itemAt } from '../lists'
import { bySideSchema, sideSchema } from '../side'
import { characterStateSchema } from './character-state'
import { goalStateSchema, verdictSchema } from './goal'
import type { GroundKind } from './ground'
import { activeEffectSchema, lastingAreaSchema } from './magic'
import { pilotsSchema, REGULAR_PILOTS } from './pilot-skill'
import { figuresSchema, profileSchema, weaponSchema } from './profile'
import { rulesSchema } from './rules'

export const CONDITIONS = [
  'flying',
  'aboard',
  'landed',
  'emplaced',
  'gliding',
  'falling',
  'grounded',
  'dead',
  'escaped',
  'surrendered',
] as const
export type Condition = (typeof CONDITIONS)[number]

export const CONDITION_NAMES: Record<Condition, string> = {
  flying: 'flying',
  aboard: 'on deck',
  landed: 'landed',
  emplaced: 'standing',
  gliding: 'gliding down',
  falling: 'falling',
  grounded: 'grounded',
  dead: 'destroyed',
  escaped: 'escaped',
  surrendered: 'surrendered',
}

export const MORALE_TRIGGERS = ['firstWound', 'quarterLeft', 'halfSideOut', 'halfHull', 'halfCrew'] as const
export type MoraleTrigger = (typeof MORALE_TRIGGERS)[number]

const count = z.int().min(0)

/** All of a fighter's weapons of one kind. */
export const armSchema = z.strictObject({
  weapon: weaponSchema,
  /** Null if it never runs out. */
  charges: count.nullable(),
  /** For each piece, the round in which it can next fire. */
  readyIn: z.array(z.number()),
})
export type Arm = z.output<typeof armSchema>

export const fighterSchema = z.strictObject({
  figures: figuresSchema,
  /** Its index in its flyer's `fighters`. */
  seat: count,
  /** Hit points or hull points. A group's are pooled: see `headsOf`. */
  hp: z.number(),
  fullHp: z.number(),
  hpEach: z.number(),
  /** Damage to a hull that has not yet added up to a hull point. */
  splinters: z.number(),
  arms: z.array(armSchema),
  /** The last round in which it attacked, and how many rounds running it has. */
  attackedIn: count,
  attackRun: count,
  /** Fell from its mount or carpet. */
  fallen: z.boolean(),
  effects: z.array(activeEffectSchema).readonly(),
  /** Null for anyone but a named character. */
  character: characterStateSchema.nullable(),
})
export type Fighter = z.output<typeof fighterSchema>

/** What Fly checks remember from one round to the next. */
const momentumSchema = z.strictObject({
  descent: z.enum(['none', 'descending', 'plummeting']),
  /** It made a triple or quadruple move. */
  headlong: z.boolean(),
  /** Rounds running in which it has tried a move that tires. */
  strain: count,
})
export type Momentum = Readonly<z.output<typeof momentumSchema>>

export const flyerSchema = z.strictObject({
  /** Its index in `flyers`. */
  id: count,
  name: z.string(),
  side: sideSchema,
  /** Its squadron's index in the set-up, and its own within the squadron. */
  squadron: count,
  member: count,
  profile: profileSchema,
  /** The creature, hull or device's user comes first; then riders, characters and groups. */
  fighters: z.array(fighterSchema).min(1),

  x: z.number(),
  y: z.number(),
  z: z.number(),
  heading: z.number(),
  /** Feet flown over the ground last round. */
  speed: z.number(),
  /** Steps since it last turned. */
  sinceTurn: z.number(),
  /** Facing a hex's corner, it next steps left (−1) or right (1). */
  weave: z.number(),
  /** A ship's saved heading changes, times the rounds of its MF. */
  helm: z.number(),
  momentum: momentumSchema,

  condition: z.enum(CONDITIONS),
  withdrawing: z.boolean(),
  /** It cannot take to the air again, or pull out of a fall. */
  crippled: z.boolean(),
  fatigued: z.boolean(),
  slowed: z.boolean(),
  /** It has been attacked. */
  provoked: z.boolean(),
  /** Feet fallen so far. */
  fallen: z.number(),
  moraleChecked: z.array(z.enum(MORALE_TRIGGERS)).readonly(),
  /** Whom it went for last round. */
  target: count.nullable(),
  /** Last round it flew otherwise than the pilot would have. */
  unpredictable: z.boolean(),
  /** The DM's order that the pilot keeps to. */
  standing: z.enum(['grapple', 'board', 'land']).optional(),
  /** Loads of rocks left. Only those who face ground pieces have any. */
  bombs: count.optional(),
  /** The ship whose deck it is on. */
  carrier: count.nullable(),
  grapple: z.strictObject({ with: count, holder: z.boolean(), boardingRounds: count }).nullable(),
})
export type Flyer = z.output<typeof flyerSchema>

export const ENDINGS = ['beaten', 'bothBeaten', 'lull', 'roundLimit', 'goal'] as const

export const outcomeSchema = z.strictObject({
  /** Who holds the sky. A side can meet its goal without that. */
  winner: sideSchema.nullable(),
  reason: z.enum(ENDINGS),
  goal: verdictSchema.optional(),
})
export type SkirmishOutcome = Readonly<z.output<typeof outcomeSchema>>

export const skirmishSchema = z.strictObject({
  rules: rulesSchema,
  seed: z.string(),
  sideNames: bySideSchema(z.string()),
  pilots: pilotsSchema.default(REGULAR_PILOTS),
  ceiling: z.number(),
  wind: z.number(),
  /** The campaign's own spells and tables, as they were when it began. */
  ruleChanges: skirmishChangesSchema.optional(),
  /** Rounds played. */
  round: count,
  lastAttackIn: count.nullable(),
  flyers: z.array(flyerSchema),
  areas: z.array(lastingAreaSchema).readonly(),
  goal: goalStateSchema.optional(),
  /** The DM has had the victors give chase. */
  chase: z.literal(true).optional(),
  outcome: outcomeSchema.nullable(),
})
export type Skirmish = z.output<typeof skirmishSchema>

export const bodyOf = (flyer: Flyer): Fighter => itemAt(flyer.fighters, 0)

/** Undefined for anything that flies. */
export const groundKindOf = (flyer: Flyer): GroundKind | undefined => bodyOf(flyer).figures.ground
export const isGroundPiece = (flyer: Flyer): boolean => groundKindOf(flyer) !== undefined

/** Alive, and still with its flyer. */
export const isFit = (fighter: Fighter): boolean => fighter.hp > 0 && !fighter.fallen && !fighter.character?.left

/** How many of a group are on their feet; for anyone else, 1 or 0. */
export const headsOf = (fighter: Fighter): number =>
  fighter.figures.group ? Math.ceil(fighter.hp / fighter.hpEach) : Math.sign(fighter.hp)

/** Able to act: it takes orders, and can strike back. */
export const takesOrders = ({ condition, crippled }: Flyer): boolean =>
  condition === 'flying' ||
  condition === 'aboard' ||
  condition === 'landed' ||
  condition === 'emplaced' ||
  (condition === 'falling' && !crippled)

/** In the air, or a ground piece that stands: where foes go after it. */
export const isInTheOpen = ({ condition }: Flyer): boolean => condition === 'flying' || condition === 'emplaced'

/** A ground piece with nobody and nothing on it never was in the fight, so it is no loss to its side. */
export const isBare = (flyer: Flyer): boolean =>
  flyer.fighters.length === 1 && isGroundPiece(flyer) && bodyOf(flyer).arms.length === 0

const isManned = (piece: Flyer): boolean =>
  piece.fighters.length === 1
    ? bodyOf(piece).arms.length > 0
    : piece.fighters.some((one) => one.seat > 0 && isFit(one) && !one.character?.boarder)

/** Airborne and willing, or a ground piece that is manned. A side with no such flyer has lost. */
export const isFighting = (flyer: Flyer): boolean =>
  flyer.condition === 'emplaced'
    ? isManned(flyer)
    : takesOrders(flyer) && flyer.condition !== 'landed' && !flyer.withdrawing

/** Still there to be attacked. */
export const isTargetable = (flyer: Flyer): boolean =>
  flyer.condition !== 'escaped' && flyer.condition !== 'surrendered' && bodyOf(flyer).hp > 0
