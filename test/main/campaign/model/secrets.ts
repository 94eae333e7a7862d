import { viewFor } from '@main/secrecy/view-for'
import { DEFAULT_COMMAND } from '@shared/fleet/command'
import { fitInUnit } from '@shared/fleet/vessels'
import { SIDES } from '@shared/side'
import { isLastMark } from '@shared/war-map/past/record'
import { milesBetween } from '@shared/war-map/point'
import { roughSizeOf } from '@shared/war/sighting'
import { pick } from 'es-toolkit'
import { expect } from 'vitest'

const NOTE = 'Another secret'

/** The rough size of armies that are attached is that of them all, which `isAttached` leaves alone. */
function alterForce(force, isAttached) {
  // Anyone can see which vessel flies the leader's flag.
  const { name, characterId } = (force.crew ?? DEFAULT_COMMAND).leader
  const leader = { ...DEFAULT_COMMAND.leader, name, characterId }
  force.crew = force.marines = { ...DEFAULT_COMMAND, leader, victories: 9 }
  Object.assign(force.condition, { fatigue: force.condition.fatigue === 'none' ? 'serious' : 'none', wounded: [] })
  if (force.orders) Object.assign(force.orders.plan, { destination: NOTE, water: 777 })
  for (const unit of force.units) {
    Object.assign(unit, { ac: unit.ac - 1, airSpeed: unit.airSpeed + 30 })
    for (const [index, group] of unit.aboard.entries()) {
      // Anyone can see an army's rough size, and which kinds of troops it has left.
      if (force.kind === 'army' && (isAttached || fitInUnit(unit, index) === 0)) continue
      const size = roughSizeOf(force)
      group.count += 5
      if (roughSizeOf(force) !== size) group.count -= 5
    }
  }
}

function alterRound({ clashes, before, after }, isFoe) {
  for (const side of SIDES) {
    // Either side's die and total would let the players work back to the enemy's rating.
    for (const { result } of clashes) Object.assign(result[side], { roll: 1, modifiedBr: 999 })
    if (!isFoe(side)) continue
    for (const standing of [...before[side], ...after[side]]) Object.assign(standing, { hull: 999, people: 999 })
    for (const { result } of clashes) {
      Object.assign(result[side], {
        hullLost: 999,
        peopleLost: 999,
        working: { br: { label: NOTE, value: 999 }, losses: [] },
      })
      for (const unit of result[side].units)
        Object.assign(unit, { hull: 999, dead: 999, wounded: 999, lostAboard: 999 })
    }
  }
}

/** Whether some of the force ends up in the faction, by mergers, splits and changes of side from this entry on. */
function joins(log, mark, factionId, from) {
  const [heirs, factions] = [new Set([mark.id]), new Set([mark.factionId])]
  return log.some(({ id, kind, fact, forces: [first, second] }) => {
    if (id < from) return false
    if (kind === 'split' && heirs.has(first.id)) heirs.add(second.id)
    const goesOver = kind === 'allegiance' && (heirs.has(first.id) || (fact.bringsAll && factions.has(fact.formerId)))
    if (!goesOver && !(kind === 'merger' && heirs.has(second.id))) return false
    heirs.add(first.id)
    factions.add(first.factionId)
    return first.factionId === factionId
  })
}

/** Whether, by the entry with this id, mergers and splits have put some of the faction's people in another's force. */
const carries = (log, id, factionId, until) =>
  log.some(({ id: at, kind, forces: [first, second] }) => {
    if (at > until) return false
    if (kind === 'split') return second.id === id && carries(log, first.id, factionId, at - 1)
    if (kind !== 'merger' || first.id !== id || first.factionId === factionId) return false
    return second.factionId === factionId || carries(log, second.id, factionId, at - 1)
  })

const isOwnIn = (log, factionId, mark, { id }) =>
  mark.factionId === factionId || joins(log, mark, factionId, id) || carries(log, mark.id, factionId, id)

function alterEntry(entry, factionId, log, allies = []) {
  const isOwn = (mark, within = entry) => isOwnIn(log, factionId, mark, within)
  const { kind, fact, detail, forces } = entry
  const story = log.filter(({ id, storyId }) => [id, storyId].includes(entry.storyId ?? entry.id))
  const isFoe = (side) => !story.some((one) => one.forces.some((mark) => mark.side === side && isOwn(mark, one)))
  entry.notes = NOTE
  // That nothing is left of a force on the map is plain to those who met it.
  for (const mark of forces.filter((one) => !isOwn(one) && one.strength && !isLastMark(one))) {
    mark.strength = { hull: 999, people: 999, wounded: 999, fatigue: 'serious' }
    mark.lost = { hull: 9, people: 9, wounded: 9 }
  }
  if (kind === 'encounter') Object.assign(fact.encounter, { reaction: 'friendly', working: [NOTE] })
  if (kind === 'ledger' && fact.factionId !== factionId) Object.assign(fact, { gold: 999, note: NOTE })
  if (kind === 'battle-round') alterRound(detail, isFoe)
  if (kind === 'battle') {
    for (const { units } of SIDES.filter(isFoe).flatMap((side) => detail.fleets[side])) {
      for (const unit of units) Object.assign(unit, { hull: 999, fighters: 999, people: 999, ac: -9, airSpeed: 999 })
    }
  }
  if (kind === 'skirmish') {
    detail.account = [[NOTE]]
    detail.pilots = { a: ['ace'], b: ['novice', 'ace'] }
    for (const one of [...detail.flyers, ...detail.characters].filter(({ side }) => isFoe(side))) one.fullHp = 999
  }
  if (!forces.some((mark) => isOwn(mark))) {
    if (kind === 'recovery') fact.news = [{ kind: 'mended', hull: 999, isWhole: true }]
    if (kind === 'voyage-day') Object.assign(fact.day, { miles: 999, hazards: [{ kind: 'other', text: NOTE }] })
    // An ally's orders are on the map.
    if (fact.progress && !allies.includes(forces[0].factionId)) fact.progress.destination = NOTE
  }
}

const ELSEWHERE = { east: 4321, north: -1234 }

/** A foe that is fought is seen, unless the two are far apart on the map or something in a skirmish stayed hidden. */
const isFaced = ({ side, point }, { kind, fact, forces }, friends) =>
  (kind === 'battle-round' || (kind === 'skirmish' && !fact.seenBy)) &&
  forces.some(
    (one) => friends.includes(one.factionId) && one.side !== side && one.point && milesBetween(one.point, point) <= 30,
  )

/** An ally's forces are on the faction's map too, but not those held captive, nor where a quarry is. */
function alterWar({ campaign: { map, factions, forces, war }, log }, factionId, isOwn) {
  const friends = [factionId, ...(factions[factionId]?.allies ?? [])]
  for (const force of Object.values(forces).filter(({ point }) => point)) {
    const course = force.orders?.course
    const isUnseen = !friends.includes(force.factionId) || force.position.at === 'captive'
    if (isUnseen) force.point = ELSEWHERE
    if (course && isUnseen) Object.assign(course, { behind: [ELSEWHERE], ahead: [ELSEWHERE] })
    if (course && 'targetId' in course.errand) Object.assign(course, { ahead: [ELSEWHERE], milesLeft: 4321 })
  }
  for (const sighting of war.lastSeen) if (!friends.includes(sighting.seenBy)) sighting.point = ELSEWHERE
  for (const reminder of war.reminders) reminder.text = NOTE
  if (map?.backdrop.kind === 'image') map.backdrop.name = NOTE
  for (const place of Object.values(map?.places ?? {})) {
    place.notes = NOTE
    if (place.stronghold) Object.assign(place.stronghold, { food: 777, stores: 777, engines: { ballista: 77 } })
  }
  for (const entry of log) {
    const unseen = entry.forces.filter(
      (mark) =>
        mark.point && !friends.includes(mark.factionId) && !isOwn(mark, entry) && !isFaced(mark, entry, friends),
    )
    for (const mark of unseen) Object.assign(mark, { point: ELSEWHERE, size: 'vast' })
    if (entry.kind === 'voyage-day' && unseen.length > 0) entry.fact.day.track = [ELSEWHERE, ELSEWHERE]
    if (entry.kind === 'placed' && entry.fact.heldBy) {
      entry.fact.where = NOTE
      if (entry.forces[0].point) entry.forces[0].point = ELSEWHERE
    }
  }
}

const ACES = { a: 'ace', b: 'ace' }

function alterSkirmish(skirmish) {
  skirmish.notes = NOTE
  skirmish.draft.pilots = ACES
  if (!skirmish.fight) return Object.assign(skirmish.draft, { name: NOTE, squadrons: [] })
  skirmish.fight.orders = { 0: { move: { legs: [], climb: 99 } } }
  skirmish.fight.actions = { 0: { kind: 'flyOff' } }
}

/** A round that waits for a die is played again to be shown, so other dice or figures would make it another round. */
function alterFight({ campaign, log }, view) {
  const { fight, veil } = campaign.skirmishes.at(-1) ?? {}
  if (!fight || fight.pending) return
  const [start, ...steps] = fight.moments.map(({ entryId }) => log.find(({ id }) => id === entryId).detail)
  start.setup.seed = start.state.seed = NOTE
  start.setup.pilots = start.state.pilots = ACES
  for (const step of steps) {
    step.rolls = []
    delete step.position.pilots
    for (const { override } of step.events) if (override?.pilot) override.pilot = 'ace'
  }
  if (veil?.figures.length > 0) return
  // Like flyers share one model, whichever their side.
  const { models, flyers } = start.state
  for (const flyer of flyers.filter(({ model, side = models[model].side }) => side !== view.skirmish?.ownSide)) {
    const model = structuredClone(models[flyer.model])
    Object.assign(model.profile, { speed: 999, morale: 1, reminders: [NOTE] })
    for (const { figures } of model.fighters) Object.assign(figures, { ac: -9, thac0: 1, level: 36 })
    flyer.model = models.push(model) - 1
  }
}

/** The same campaign, with every secret from this faction made different. */
function withOtherSecrets(file, factionId, view) {
  const altered = structuredClone(file)
  const { campaign, log } = altered
  const { setup, secretSides } = campaign.battle
  campaign.seed = NOTE
  for (const purseId of Object.keys(campaign.factions).filter((id) => id !== factionId))
    campaign.treasury.balances[purseId] = campaign.treasury.incomes[purseId] = 999
  for (const side of secretSides) setup.tactics[side] = setup.tactics[side] === 'trap' ? 'hold' : 'trap'
  // What a mission has won is no secret from those who flew it, and is not offered twice.
  const won = (side) =>
    setup.modifiers[side].filter((one) =>
      campaign.battle.missions?.results.some(({ added }) => added[side].includes(one)),
    )
  setup.modifiers = { a: [{ label: NOTE, amount: 9 }, ...won('a')], b: [...new Set(['ambush', ...won('b')])] }
  for (const force of Object.values(campaign.forces)) {
    for (const noted of [force, ...force.units]) noted.notes = NOTE
    if (force.orders?.encounter) force.orders.encounter.reaction = 'friendly'
    if (force.factionId !== factionId)
      alterForce(
        force,
        Object.entries(setup.attachedTo ?? {})
          .flat()
          .includes(force.id),
      )
  }
  for (const character of Object.values(campaign.characters)) {
    if (character.factionId !== factionId) Object.assign(character, { level: 36, hp: 999, currentHp: 9 })
  }
  for (const skirmish of campaign.skirmishes) alterSkirmish(skirmish)
  alterFight(altered, view)
  alterWar(altered, factionId, (mark, entry) => isOwnIn(log, factionId, mark, entry))
  for (const entry of log) alterEntry(entry, factionId, log, campaign.factions[factionId]?.allies)
  return altered
}

function withOtherBulk(file, factionId) {
  const altered = structuredClone(file)
  const foes = Object.values(altered.campaign.forces).filter((force) => force.factionId !== factionId)
  for (const unit of foes.flatMap(({ units }) => units))
    Object.assign(unit, unit.hull ? { hull: unit.hull + 7 } : { hd: '19' })
  return altered
}

/** By showing a mission, the DM chooses to tell its odds, which follow from the enemy's figures. */
const withoutOdds = ({ missions, ...view }) => ({ ...view, missions: { ...missions, offers: missions.offers.length } })
/** A lookout can tell a large vessel from a small one. */
const withoutPicture = ({ battle, ...view }) => ({ ...view, battle: battle && { ...battle, picture: undefined } })

/** An ally's size and day of arrival follow from its figures. */
function withoutAlliesPace({ map, ...view }) {
  const isOwn = ({ id }) => view.forces.some((force) => force.id === id)
  const counters = map?.counters.map((one) =>
    isOwn(one) || 'lastSeen' in one ? one : pick(one, ['id', 'point', 'track', 'route']),
  )
  return { ...view, map: map && { ...map, counters } }
}

export function expectSecretsKept(file, factionId) {
  const viewOf = (some) => withoutAlliesPace(withoutOdds(viewFor(some, factionId)))
  const view = viewOf(file)
  const altered = withOtherSecrets(file, factionId, view)
  expect(viewOf(altered)).toEqual(view)
  expect(withoutPicture(viewOf(withOtherBulk(altered, factionId)))).toEqual(withoutPicture(view))
}
