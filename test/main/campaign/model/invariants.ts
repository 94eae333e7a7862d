// What must hold after every step. Strength is counted here from the stored figures, not by the code under test.
import { expect } from 'vitest'

const total = (items, amount) => items.reduce((sum, item) => sum + amount(item), 0)
const FIGURES = ['hull', 'people', 'wounded']
const NOTHING = { hull: 0, people: 0, wounded: 0 }

function strengthOf({ units, condition }) {
  const harm = (of) => total(units, ({ vessels = [] }) => total(vessels, (vessel) => vessel.count * of(vessel)))
  const wounded = harm((vessel) => total(vessel.wounded, Number))
  return {
    hull:
      total(units, ({ count, hull, hd }) => count * (hull ?? Math.max(1, parseInt(hd)))) - harm(({ damage }) => damage),
    people:
      total(units, ({ count, aboard }) => count * total(aboard, (group) => group.count)) -
      harm(({ dead }) => total(dead, Number)) -
      wounded,
    wounded,
    fatigue: condition.fatigue,
  }
}

const isSomething = ([, { hull }]) => hull > 0

/** By force id, leaving out those with nothing. */
export const trueStrengths = ({ forces }) =>
  Object.fromEntries(
    Object.values(forces)
      .map((force) => [force.id, strengthOf(force)])
      .filter(isSomething),
  )

export function loggedStrengths(log, date) {
  const marks = log
    .filter((entry) => entry.date <= date)
    .sort((first, second) => first.date - second.date || first.id - second.id)
    .flatMap(({ forces }) => forces.filter(({ strength }) => strength))
  return Object.fromEntries([...new Map(marks.map(({ id, strength }) => [id, strength]))].filter(isSomething))
}

/** What the facts of an entry say that all its forces together gained. `raised` is what its new forces have. */
function gainByFacts({ kind, fact, forces, detail }, change, raised) {
  const lost = (figure) => total(forces, (mark) => mark.lost?.[figure] ?? 0)
  const news = (wanted, figure) => total(fact.news, (one) => (one.kind === wanted ? one[figure] : 0))
  function expectPrizesOutOfLosses() {
    expect(raised.hull).toBeLessThanOrEqual(lost('hull'))
    expect(raised.people).toBeLessThanOrEqual(lost('people'))
  }
  switch (kind) {
    case 'muster':
      return change
    case 'recovery':
      return {
        hull: news('mended', 'hull'),
        people: news('wounded-return', 'count'),
        wounded: -news('wounded-return', 'count'),
      }
    case 'siege-news':
      return { hull: 0, people: -lost('people'), wounded: 0 }
    case 'battle-round': {
      const units = detail.clashes.flatMap(({ result }) => [...result.a.units, ...result.b.units])
      const sum = (figure) => total(units, (unit) => unit[figure])
      expect([lost('hull'), lost('people'), lost('wounded')]).toEqual([
        sum('hullLost'),
        sum('lostAboard') + sum('dead') + sum('wounded'),
        sum('woundedLost'),
      ])
      return { hull: -lost('hull'), people: -lost('people'), wounded: sum('wounded') - lost('wounded') }
    }
    case 'skirmish-losses': {
      expectPrizesOutOfLosses()
      const newlyWounded = change.wounded - raised.wounded + lost('wounded')
      expect(newlyWounded).toBeGreaterThanOrEqual(0)
      expect(newlyWounded).toBeLessThanOrEqual(lost('people'))
      return { hull: raised.hull - lost('hull'), people: raised.people - lost('people'), wounded: change.wounded }
    }
    case 'mission':
      expectPrizesOutOfLosses()
      return Object.fromEntries(FIGURES.map((figure) => [figure, raised[figure] - lost(figure)]))
    case 'troop-move':
    case 'voyage-day':
      return { hull: -lost('hull'), people: -lost('people'), wounded: -lost('wounded') }
    case 'prize': {
      // Creatures that fight for themselves are prisoners too, and take their hull with them.
      const creatures = fact.prisoners + change.people
      expect(Math.sign(creatures)).toBe(Math.sign(0 - change.hull))
      return { ...change, wounded: -fact.woundedPrisoners }
    }
    default:
      return NOTHING
  }
}

/** Reads the log from its start: each entry changes the forces by just what it says. */
export function expectLogToAddUp(log) {
  const held = new Map()
  for (const entry of log) {
    const marks = entry.forces.filter(({ strength }) => strength)
    const gain = (figure) => total(marks, ({ id, strength }) => strength[figure] - (held.get(id)?.[figure] ?? 0))
    const change = Object.fromEntries(FIGURES.map((figure) => [figure, gain(figure)]))
    const newcomers = marks.filter(({ id }) => !held.has(id))
    const raised = Object.fromEntries(
      FIGURES.map((figure) => [figure, total(newcomers, ({ strength }) => strength[figure])]),
    )
    const told = gainByFacts(entry, change, raised)
    expect(
      FIGURES.map((figure) => change[figure] - told[figure]),
      `${entry.kind} ${entry.id}`,
    ).toEqual([0, 0, 0])
    for (const { id, strength } of marks) held.set(id, strength)
  }
}

const SAFE = ['aboard', 'ashore']
const WHERE = { joined: SAFE, rescued: SAFE, raised: SAFE, freed: SAFE, boarded: ['aboard'] }

/** Everyone whom the log has ever named is where it last left them, unless the DM deleted them. */
export function expectCharactersAccountedFor({ campaign, log }) {
  const fates = new Map(log.flatMap(({ characters = [] }) => characters.map(({ id, fate }) => [id, fate])))
  const logged = [...fates].filter(([, fate]) => fate !== 'deleted')
  expect(Object.keys(campaign.characters).sort()).toEqual(logged.map(([id]) => id).sort())
  for (const [id, fate] of logged) expect(WHERE[fate] ?? [fate], id).toContain(campaign.characters[id].location.at)
}

/** Every value anywhere in the campaign, with the name of its field. */
function* fieldsIn(value, name) {
  // These marks in the log are counts, which hold even if that entry is deleted.
  if (['afterEntryId', 'lastPlayed', 'playedBefore'].includes(name)) return
  // A mission remembers who was there when it was planned, and does without any that have gone.
  if (name === 'mission' || name === 'missions') return
  // So do marines, of the ships that their characters left.
  if (name === 'shipsLeft') return
  // So does a voyage that has ended, of whom it pursued.
  if (name === 'orders' && value?.ending) yield ['storyId', value.storyId]
  else if (value === null || typeof value !== 'object') yield [name, value]
  else for (const [key, inner] of Object.entries(value)) yield* fieldsIn(inner, Array.isArray(value) ? name : key)
}

export function expectNoDanglingIds({ campaign, log }) {
  const vessels = Object.values(campaign.forces).flatMap(({ units }) => units.flatMap(({ vessels = [] }) => vessels))
  const vesselIds = vessels.flatMap(({ id }) => id ?? [])
  const known = new Set([...Object.keys(campaign.forces), ...Object.keys(campaign.characters), ...vesselIds])
  const entryIds = new Set(log.map(({ id }) => id))
  // An aftermath tells of those who fought as the log does, by the names and ids that they had then.
  const { counters, aftermath, battle, war, ...others } = campaign
  // A sighting outlasts its force, and so does a contact that has ended.
  const ongoing = { ...war, lastSeen: [], contacts: war.contacts.map(({ end, ...contact }) => end ?? contact) }
  const owed = aftermath.battles.map(({ storyId }) => ({ storyId }))
  const rest = [others, ongoing, owed, { ...battle, engagement: { ...battle.engagement, tally: null } }]
  const dangling = [...fieldsIn(rest), ...log.map(({ storyId }) => ['storyId', storyId])].filter(([name, value]) => {
    if (typeof value === 'string') return /^(fleet|vessel|character|battle)-\d/.test(value) && !known.has(value)
    return (
      typeof value === 'number' && /(story|entry|edit|encounter|start|step)Ids?$/i.test(name) && !entryIds.has(value)
    )
  })
  expect(dangling).toEqual([])
  expect(new Set(vesselIds).size).toBe(vesselIds.length)
}

export function expectPositionsToFitOrders({ forces }) {
  for (const force of Object.values(forces)) {
    const isOnVoyage = force.orders?.ending === null
    // A force under repair is in port, and an escort rests when its charge does, though both still have orders.
    const mayRest = force.position.at === 'homeward' || ['repair', 'escort'].includes(force.orders?.course?.errand.kind)
    expect(force.position.at === 'voyage' ? isOnVoyage : !isOnVoyage || mayRest).toBe(true)
  }
}
