// Who did what that is worth telling, picked from a skirmish's events.
import { itemAt } from '@shared/lists'
import { perObject } from '@shared/per-object'
import { charactersIn, isBoarder, sideOf } from '@shared/skirmish/characters'
import type { SkirmishEvent, SkirmishStep, StatusChange } from '@shared/skirmish/events'
import { FEAT_ACTS, type Actor, type Feat, type FeatAct } from '@shared/skirmish/feat'
import { isGroundPiece, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { uniqBy } from 'es-toolkit'
import { causeOf, deedsIn, meansOf, type Deed, type SeatedEvent } from '../account/deeds'
import { sightIn, type Sight } from '../account/sight'
import type { Seat } from '../account/subject'
import { isShip } from '../flyer'
import type { PlayedFight } from './played'

const MOST_FEATS = 300

const DOWNING = new Set<StatusChange>(['glides', 'plummets', 'wingsBurn', 'entangle'])

/** Flyers of one unit are told apart by a number, which is no name. Nor is "The gatehouse". */
export function unitOf(flyer: Flyer): Pick<Actor, 'unit'> {
  const [{ name }, { unitName }] = [flyer, flyer.profile]
  const isCommon = isGroundPiece(flyer) && name === `The ${unitName.toLowerCase()}`
  return isCommon || name === unitName || name.replace(/ \d+$/, '') === unitName ? { unit: unitName } : {}
}

/** Nameless people aboard a flyer act in its name. */
function actorAt({ flyers }: Skirmish, { flyer: id, seat }: Seat): Actor {
  const flyer = itemAt(flyers, id)
  const fighter = itemAt(flyer.fighters, seat)
  if (fighter.character) return { name: fighter.figures.name, side: sideOf(flyer, fighter), sort: 'character' }
  return { name: flyer.name, side: flyer.side, sort: isShip(flyer) ? 'ship' : 'creature', ...unitOf(flyer) }
}

function actOf({ flyers }: Skirmish, event: SeatedEvent): FeatAct | undefined {
  const { character, effects } = itemAt(itemAt(flyers, event.flyer).fighters, event.seat)
  const isItself = event.seat === 0 || Boolean(character)
  if (event.kind === 'wound') return isItself && event.hp === 0 ? 'slew' : 'hit'
  if (!isItself) return undefined
  if (event.kind === 'healed' || event.kind === 'revived') return event.kind
  if (event.kind === 'blownDown' || (event.kind === 'change' && DOWNING.has(event.change))) return 'downed'
  const isHelpless = event.kind === 'effectBegins' && effects.some((one) => one.helpless && one.name === event.name)
  return isHelpless ? 'overcame' : undefined
}

function magicOf({ first }: Deed): Feat['magic'] {
  if (first.kind === 'cast') return { name: first.spell, isItem: first.item !== undefined }
  if (first.kind === 'blast') return { name: first.weapon, isItem: /^(?:wand|staff|rod)\b/i.test(first.weapon) }
  return first.kind === 'areaBursts' || first.kind === 'entersArea' ? { name: first.name, isItem: false } : undefined
}

/** A spell that was shrugged off did not matter. */
const tookHold = ({ areas }: Skirmish, spell: string, { events }: Deed): boolean =>
  events.some(({ kind }) => kind === 'wound' || kind === 'effectBegins' || kind === 'cured') ||
  areas.some(({ name }) => name === spell)

const isKindness = (act: FeatAct): boolean => act === 'healed' || act === 'revived'

function featsOfDeed(state: Skirmish, deed: Deed, sees: Sight): Feat[] {
  const { first, events } = deed
  const magic = magicOf(deed)
  function feat(doer: Seat, act: FeatAct, when: SeatedEvent, subject?: Seat): Feat[] {
    const [by, target] = [actorAt(state, doer), subject && actorAt(state, subject)]
    if (subject && target) {
      const isFriend = target.side === by.side
      if (isFriend !== isKindness(act) || (isFriend ? target.name === by.name : !sees(subject, when))) return []
    }
    const isNotable = by.sort === 'character' || (act === 'slew' && target?.sort !== 'creature')
    if (!isNotable) return []
    return [{ by, act, ...(target && { target }), ...(magic && { magic }), ...(!sees(doer, when) && { unseen: true }) }]
  }
  function featsOfEvent(event: SeatedEvent): Feat[] {
    const own = { flyer: event.flyer, seat: 0 }
    if (event.kind === 'boards') return feat(event, 'boarded', event, { flyer: event.target, seat: 0 })
    if (event.kind === 'change' && (event.change === 'surrenders' || event.change === 'unmanned')) {
      return charactersIn(state)
        .filter(({ flyer, fighter }) => flyer.id === event.flyer && isBoarder(fighter) && fighter.hp > 0)
        .flatMap(({ fighter }) => feat({ ...own, seat: fighter.seat }, 'took', event, own))
        .map(({ magic: _, ...taking }) => taking)
    }
    const doer = causeOf(event) ?? (meansOf(first) === undefined ? undefined : first)
    const act = actOf(state, event)
    return doer && act ? feat(doer, act, event, event) : []
  }
  const isSpell = first.kind === 'blast' || (first.kind === 'cast' && tookHold(state, first.spell, deed))
  return [...(isSpell ? feat(first, 'cast', first) : []), ...events.flatMap(featsOfEvent)]
}

/** A flyer is found to be too hurt to fly only after the blows have landed, so its fall joins the deed that last hurt it. */
function withFalls(deeds: Deed[], events: readonly SkirmishEvent[]): Deed[] {
  const deedOf = new Map<SkirmishEvent, Deed>(
    deeds.flatMap((deed) => deed.events.map((event) => [event, deed] as const)),
  )
  const lastHurtBy = new Map<number, Deed>()
  for (const event of events) {
    const deed = deedOf.get(event)
    if (event.kind === 'wound' && event.seat === 0 && deed) lastHurtBy.set(event.flyer, deed)
    if (event.kind === 'change' && DOWNING.has(event.change) && deed?.first === event)
      lastHurtBy.get(event.flyer)?.events.push(event)
  }
  return deeds
}

/** Those of a step that was played on this state. */
export const featsAfter = perObject((before: Skirmish) =>
  perObject((step: SkirmishStep): Feat[] => {
    const sees = sightIn(step, before)
    return withFalls(deedsIn(step.events.filter(({ kind }) => kind !== 'move')), step.events).flatMap((deed) =>
      featsOfDeed(step.state, deed, sees),
    )
  }),
)

/** The weightiest first, and otherwise in order of time. A thing done twice is told once. */
export function featsOf({ earlier, opening, steps }: PlayedFight): Feat[] {
  const all = steps.flatMap((step, index) => featsAfter(steps[index - 1]?.state ?? opening)(step))
  return uniqBy([...(earlier?.feats ?? []), ...all], ({ by, act, target, magic }) =>
    JSON.stringify([by.side, by.name, act, target?.name ?? magic?.name]),
  )
    .sort((one, other) => FEAT_ACTS.indexOf(one.act) - FEAT_ACTS.indexOf(other.act))
    .slice(0, MOST_FEATS)
}
