import { z } from 'zod'
import { SAVES } from '../fleet/skirmish-stats'
import { bySideSchema } from '../side'
import { characterHappenings } from './character-events'
import { ofFighter } from './event-place'
import type { Point } from './geometry'
import { overrideSchema } from './input'
import { magicHappenings } from './magic-events'
import { moveSchema } from './order'
import { reasonSchema } from './reason'
import { MORALE_TRIGGERS, outcomeSchema, type Skirmish } from './state'
import { zoneSchema } from './zone'

const index = z.int().min(0)

const modifierSchema = z.strictObject({ label: z.string(), amount: z.number() })
export type RollModifier = Readonly<z.output<typeof modifierSchema>>
const modifiers = z.array(modifierSchema).readonly()

const flyCheckSchema = z.strictObject({
  label: z.string(),
  dc: z.number(),
  modifiers,
  /** Of passing, from 0 to 1. */
  chance: z.number(),
})
export type FlyCheck = Readonly<z.output<typeof flyCheckSchema>>

/** What a d20 must show to hit, and why. */
const aimSchema = z.strictObject({
  thac0: z.number(),
  ac: z.number(),
  modifiers,
  needed: z.number(),
  /** The roll needed is the same for any attacker and any AC. */
  isFixed: z.literal(true).optional(),
})
export type Aim = Readonly<z.output<typeof aimSchema>>

const tried = { roll: z.number(), passed: z.boolean() }

/** A fall's damage, with the Dexterity check and the save of a controlled crash if they were rolled. */
const crashSchema = z.strictObject({
  feet: z.number(),
  dice: z.number(),
  rolled: z.number(),
  control: z.strictObject({ ...tried, atMost: z.number() }).optional(),
  save: z.strictObject({ ...tried, needed: z.number() }).optional(),
  damage: z.number(),
})
export type Crash = Readonly<z.output<typeof crashSchema>>

const ATTACK_STYLES = ['pass', 'strikeBack', 'fullAttack', 'shot', 'ram', 'grapple', 'bomb'] as const
export type AttackStyle = (typeof ATTACK_STYLES)[number]

const STATUS_CHANGES = [
  'glides',
  'plummets',
  'wingsBurn',
  'stalls',
  'sinks',
  'pullsOut',
  'cannotPullOut',
  'lands',
  'tires',
  'fatigued',
  'withdraws',
  'escapes',
  'surrenders',
  'crewYields',
  'adrift',
  'unmanned',
  'launches',
  'landsOnDeck',
  'grapples',
  'letsGo',
  'dragsDown',
  'turnsEthereal',
  'unseated',
  'poison',
  'petrify',
  'entangle',
  'sleep',
  'fear',
  'slow',
] as const
export type StatusChange = (typeof STATUS_CHANGES)[number]

/** `dice` are those of one hit; `damage` is the total of all hits after any doubling. */
const harm = { target: index, targetSeat: index, weapon: z.string(), dice: z.string().nullable(), damage: z.number() }

/** The attack, breath or spell that brought it about: whose it was, and its name. */
const causeSchema = z.strictObject({ flyer: index, seat: index, weapon: z.string() })
export type Cause = Readonly<z.output<typeof causeSchema>>

/** Something that happened in a round, in figures. */
export const happeningSchema = z.discriminatedUnion('kind', [
  ofFighter.extend({
    kind: z.literal('move'),
    move: moveSchema,
    altitude: z.number(),
    diving: z.boolean(),
    reason: reasonSchema.optional(),
  }),
  ofFighter.extend({ kind: z.literal('flyCheck'), ...flyCheckSchema.shape, ...tried }),
  ofFighter.extend({
    kind: z.literal('attack'),
    style: z.enum(ATTACK_STYLES),
    /** More blows or missiles than `rolls` share the rolls out. */
    count: z.number(),
    rolls: z.array(z.number()),
    hits: z.number(),
    doubled: z.boolean(),
    ...aimSchema.shape,
    ...harm,
  }),
  ofFighter.extend({ kind: z.literal('blast'), ...harm, zone: zoneSchema.optional() }),
  ofFighter.extend({
    kind: z.literal('save'),
    save: z.enum(SAVES),
    against: z.string(),
    by: causeSchema.optional(),
    modifiers,
    needed: z.number(),
    ...tried,
  }),
  /** `outright` is by poison or petrification, whatever its hit points. */
  ofFighter.extend({
    kind: z.literal('wound'),
    damage: z.number(),
    hp: z.number(),
    headsLost: z.number(),
    outright: z.boolean(),
    by: causeSchema.optional(),
  }),
  ofFighter.extend({ kind: z.literal('morale'), trigger: z.enum(MORALE_TRIGGERS), morale: z.number(), ...tried }),
  ofFighter.extend({ kind: z.literal('attempt'), attempt: z.enum(['grapple', 'breakFree']), target: index, ...tried }),
  ofFighter.extend({
    kind: z.literal('boarding'),
    target: index,
    scores: bySideSchema(
      z.strictObject({ rating: z.number(), troopRatio: z.number(), roll: z.number(), percentLost: z.number() }),
    ),
  }),
  ofFighter.extend({ kind: z.literal('fall'), feet: z.number(), altitude: z.number() }),
  ofFighter.extend({ kind: z.literal('crash'), ...crashSchema.shape }),
  ofFighter.extend({
    kind: z.literal('change'),
    change: z.enum(STATUS_CHANGES),
    target: index.optional(),
    why: z.string().optional(),
  }),
  ofFighter.extend({ kind: z.literal('override'), override: overrideSchema }),
  ...characterHappenings,
  ...magicHappenings,
  outcomeSchema.extend({ kind: z.literal('end'), segment: index }),
])
export type Happening = z.output<typeof happeningSchema>

type Unplaced<One> = One extends { seat: number } ? Omit<One, keyof typeof ofFighter.shape> : never

/** What one fighter does or suffers, without who or when. */
export type FighterEvent = Unplaced<Happening>

/** A happening, its round, and the same in plain words. */
export type SkirmishEvent = Happening & { readonly round: number; readonly text: string }

/** A roll that the DM may replace with real dice, by playing the round again with `rolls: { [name]: total }`. */
export const rollSchema = z.strictObject({
  name: z.string(),
  label: z.string(),
  count: z.int(),
  sides: z.int(),
  total: z.int(),
})
export type Roll = Readonly<z.output<typeof rollSchema>>

/** What one input did. */
export interface SkirmishStep {
  readonly state: Skirmish
  readonly events: readonly SkirmishEvent[]
  readonly rolls: readonly Roll[]
  /** The corners of each path flown, from start to end, at a steady speed. A fall adds a last point. */
  readonly paths: readonly { readonly flyer: number; readonly points: readonly Point[] }[]
}
