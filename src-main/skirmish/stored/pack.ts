// Between the engine's states and steps, and the smaller form in which they are stored.
import { itemAt } from '@shared/lists'
import type { Happening, SkirmishEvent, SkirmishStep } from '@shared/skirmish/events'
import type { Input } from '@shared/skirmish/input'
import type { Fighter, Flyer, Skirmish } from '@shared/skirmish/state'
import type {
  FighterChanges,
  FightPosition,
  FlyerChanges,
  StoredStart,
  StoredStep,
} from '@shared/skirmish/stored/packed'
import { chunk, dropRightWhile, isEqual, pickBy } from 'es-toolkit'
import { eventOf } from '../narration'
import type { BareStep } from '../skirmish'

const differences = <Fields extends Record<string, unknown>>(from: NoInfer<Fields>, to: Fields): Partial<Fields> =>
  pickBy(to, (value, key) => value !== from[key] && !isEqual(value, from[key]))

const trimmed = <Changes extends object>(list: Changes[]): Changes[] =>
  dropRightWhile(list, (changes) => Object.keys(changes).length === 0)

function fighterChanges(from: Fighter, { figures, seat, arms: own, ...fields }: Fighter): FighterChanges {
  const arms = trimmed(own.map(({ weapon, ...arm }, index) => differences(itemAt(from.arms, index), arm)))
  return { ...differences(from, fields), ...(arms.length > 0 && { arms }) }
}

function flyerChanges(from: Flyer, { id, profile, fighters: own, ...fields }: Flyer): FlyerChanges {
  const fighters = trimmed(from.fighters.map((fighter) => fighterChanges(fighter, itemAt(own, fighter.seat))))
  const joined = own.slice(from.fighters.length)
  return {
    ...differences(from, fields),
    ...(fighters.length > 0 && { fighters }),
    ...(joined.length > 0 && { joined }),
  }
}

const changedFighter = (fighter: Fighter, changes: FighterChanges = {}): Fighter => ({
  ...fighter,
  ...changes,
  arms: fighter.arms.map((arm, index) => ({ ...arm, ...changes.arms?.[index] })),
})

const changedFlyer = (flyer: Flyer, { joined = [], ...changes }: FlyerChanges = {}): Flyer => ({
  ...flyer,
  ...changes,
  fighters: [...flyer.fighters.map((fighter, seat) => changedFighter(fighter, changes.fighters?.[seat])), ...joined],
})

const statisticsKey = ({ profile, fighters }: Flyer): string =>
  JSON.stringify([profile, fighters.map(({ figures, arms }) => [figures, arms.map(({ weapon }) => weapon)])])

export function packState(state: Skirmish): StoredStart['state'] {
  const models: Flyer[] = []
  const modelsByKey = new Map<string, number>()
  const flyers = state.flyers.map((flyer) => {
    const key = statisticsKey(flyer)
    const model = modelsByKey.get(key) ?? models.push(flyer) - 1
    modelsByKey.set(key, model)
    return { model, ...flyerChanges(itemAt(models, model), flyer) }
  })
  return { ...state, models, flyers }
}

export const unpackState = ({ models, ...state }: StoredStart['state']): Skirmish => ({
  ...state,
  flyers: state.flyers.map(({ model, ...changes }, id) => ({ ...changedFlyer(itemAt(models, model), changes), id })),
})

export const packPosition = (
  start: Skirmish,
  { round, lastAttackIn, areas, goal, chase, pilots, outcome, flyers }: Skirmish,
): FightPosition => ({
  round,
  lastAttackIn,
  areas,
  ...(goal && { goal }),
  ...(chase && { chase }),
  ...(!isEqual(pilots, start.pilots) && { pilots }),
  outcome,
  flyers: trimmed(start.flyers.map((flyer) => flyerChanges(flyer, itemAt(flyers, flyer.id)))),
  ...(flyers.length > start.flyers.length && { flownOff: flyers.slice(start.flyers.length) }),
})

export const unpackPosition = (start: Skirmish, { flownOff = [], ...position }: FightPosition): Skirmish => ({
  ...start,
  ...position,
  pilots: position.pilots ?? start.pilots,
  flyers: [...start.flyers.map((flyer, id) => changedFlyer(flyer, position.flyers[id])), ...flownOff],
})

function packPath({ flyer, points }: SkirmishStep['paths'][number]): StoredStep['paths'][number] {
  const packed: [number, ...number[]] = [flyer]
  for (const { x, y, z } of points) packed.push(Math.round(x), Math.round(y), Math.round(z))
  return packed
}

function withoutWords(event: Happening | SkirmishEvent): Happening {
  if (!('text' in event)) return event
  const { round, text, ...happening } = event
  return happening
}

export const packStep = (start: Skirmish, input: Input, { state, events, rolls, paths }: BareStep): StoredStep => ({
  input,
  rolls,
  events: events.map(withoutWords),
  paths: paths.map(packPath),
  position: packPosition(start, state),
})

export function unpackStep(start: Skirmish, { position, events, rolls, paths }: StoredStep): SkirmishStep {
  const state = unpackPosition(start, position)
  return {
    state,
    rolls,
    events: events.map((happening) => eventOf(state, happening)),
    paths: paths.map(([flyer, ...feet]) => ({
      flyer,
      points: chunk(feet, 3).map(([x = 0, y = 0, z = 0]) => ({ x, y, z })),
    })),
  }
}
