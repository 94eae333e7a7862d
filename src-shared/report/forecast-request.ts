// A forecast is exported as it stands on screen, even one that was stopped early, so the screen sends it back.
import { z } from 'zod'
import { ARMS } from '../battle/arms'
import { FATES } from '../battle/result'
import { breakdownSchema } from '../breakdown'
import { dateSchema } from '../calendar'
import type { Chance } from '../chance'
import type { BattleForecast } from '../plan/forecast'
import { bySideSchema, sideSchema } from '../side'
import { pilotsSchema } from '../skirmish/pilot-skill'
import type { Forecast } from '../skirmish/results'
import { RULES, rulesSchema } from '../skirmish/rules'
import type { VoyageForecast } from '../voyage/forecast'
import { planSchema } from '../voyage/plan'
import { CONDUCTS, DIRECTIONS, FORCES } from '../voyage/weather'
import { SURFACES } from '../war-map/war-map'

const figure = z.number()
const figures = z.array(figure).readonly()
const range = z.tuple([figure, figure]).readonly()
const chance = z.object({ share: figure, low: figure, high: figure }) satisfies z.ZodType<Chance>
const names = bySideSchema(z.string())

const skirmishForecast = z.object({
  rules: rulesSchema,
  pilots: pilotsSchema,
  runs: z.int().min(1),
  runsWanted: figure,
  a: figure,
  b: figure,
  undecided: figure,
  anyCharacterDies: figure,
  goalMet: z.object({ side: sideSchema, aim: z.string(), fights: figure, chance }).optional(),
  chances: z.object({ a: chance, b: chance, undecided: chance, anyCharacterDies: chance }),
  rounds: figures,
  meanRounds: figure,
  survivors: bySideSchema(figures),
  meanSurvivors: bySideSchema(figure),
  characters: z
    .array(
      z.object({
        name: z.string(),
        side: sideSchema,
        player: z.boolean(),
        alreadyDead: z.boolean(),
        deaths: figure,
        chance,
      }),
    )
    .readonly(),
}) satisfies z.ZodType<Forecast>

const battleForecast = bySideSchema(
  z.object({
    wins: chance,
    fates: z.record(z.enum(FATES), figure),
    meanLost: figure,
    strength: z.array(z.object({ median: figure, half: range, nineTenths: range })).readonly(),
  }),
).extend({
  arms: bySideSchema(z.enum(ARMS)),
  sampled: figure,
  isAbridged: z.boolean(),
  undecided: chance,
  meanRounds: figure,
  over: figures,
}) satisfies z.ZodType<BattleForecast>

const voyageForecast = z.object({
  isOnMap: z.boolean(),
  runs: figure.nullable(),
  arrivals: figures,
  days: z.object({ early: figure, expected: figure, late: figure }).nullable(),
  meanDays: figure.nullable(),
  neverArrives: figure,
  losesAShip: figure.nullable(),
  losesACreature: figure.nullable(),
  hullNow: figure,
  meanHullLeft: figure,
  outOfWater: figure,
  outOfFood: figure,
  mouths: figure,
  conduct: z
    .array(
      z.object({
        surface: z.enum(SURFACES),
        winds: z.array(z.object({ force: z.enum(FORCES), conduct: z.enum(CONDUCTS) })).readonly(),
      }),
    )
    .readonly(),
  pace: breakdownSchema,
  miles: z.record(z.enum(FORCES), z.record(z.enum(DIRECTIONS), figure)),
}) satisfies z.ZodType<VoyageForecast>

export const shownForecastSchema = z.discriminatedUnion('of', [
  z.strictObject({ of: z.literal('skirmish'), names, forecast: skirmishForecast, afterRound: z.int().min(0) }),
  z.strictObject({
    of: z.literal('systems'),
    names,
    forecasts: z.array(skirmishForecast).length(RULES.length).readonly(),
  }),
  z.strictObject({ of: z.literal('engagement'), names, forecast: battleForecast }),
  z.strictObject({
    of: z.literal('voyage'),
    travellers: z.string(),
    today: dateSchema,
    plan: planSchema,
    forecast: voyageForecast,
  }),
])
export type ShownForecast = z.output<typeof shownForecastSchema>
export type ShownForecastOf<Subject extends ShownForecast['of']> = Extract<ShownForecast, { of: Subject }>
