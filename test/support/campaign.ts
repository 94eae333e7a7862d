import { applyOrAsk } from '@main/campaign/apply'
import { newCampaign } from '@main/campaign/new-campaign'
import { actionSchema } from '@shared/campaign/action'
import { CAMPAIGN_HEADER } from '@shared/campaign/campaign-file'
import { differenceBetween, withDifferences } from '@shared/campaign/difference'
import { entriesNeeded } from '@shared/campaign/entries-needed'
import { fleetById, fleetsOf, forceById } from '@shared/campaign/forces'
import { parseFleet } from '@shared/fleet/fleet'
import { validate } from '@shared/validate'
import { freeze } from 'immer'

/** As it would arrive from the other process. */
const asJson = (value) => JSON.parse(JSON.stringify(value))

/** A campaign to act on as the screens do, with its log and its undo steps. Its fleets are fleet-1, fleet-2 and so on. */
export class TestCampaign {
  /** What the last action did. */
  change
  undoSteps = []
  redoSteps = []

  constructor({ campaign, log }) {
    this.campaign = campaign
    this.entriesById = new Map(log.map((entry) => [entry.id, entry]))
  }

  static of(fleets = [], seed = 'test') {
    return new TestCampaign(newCampaign(seed, 'Test', fleets.map(parseFleet)))
  }

  act(type, fields = {}) {
    const action = validate(actionSchema, asJson({ type, ...fields }))
    const { ids, after = Infinity } = entriesNeeded(this.campaign, action)
    const given = this.log.filter(({ id }) => id > after || ids.includes(id))
    this.change = asJson(this.answerTo(action, given))
    const { campaign, entries, removedEntries } = this.change
    const difference = { patches: [], entries, removedEntries }
    this.undoSteps.push(this.moveTo(withDifferences({ campaign, log: this.log }, [difference])))
    this.redoSteps = []
    return this
  }

  answerTo(action, given) {
    // Frozen, so that a reducer which writes past its draft fails.
    const answer = applyOrAsk(freeze(this.campaign, true), action, given)
    if (!answer.moreEntries) return answer
    const more = answer.moreEntries.flatMap((id) => this.entriesById.get(id) ?? [])
    if (more.length === 0) throw new Error(`The log lacks the entries ${answer.moreEntries}`)
    return this.answerTo(action, [...given, ...more])
  }

  undo() {
    this.redoSteps.push(this.moveTo(withDifferences(this.file, [this.undoSteps.pop()])))
    return this
  }

  redo() {
    this.undoSteps.push(this.moveTo(withDifferences(this.file, [this.redoSteps.pop()])))
    return this
  }

  /** Gives the step that leads back, as the app would store it. */
  moveTo(state) {
    const step = asJson(differenceBetween(state, this.file))
    this.campaign = state.campaign
    this.entriesById = new Map(state.log.map((entry) => [entry.id, entry]))
    return step
  }

  /** In the order written. */
  get log() {
    return [...this.entriesById.values()].sort((first, second) => first.id - second.id)
  }

  get file() {
    return { ...CAMPAIGN_HEADER, campaign: this.campaign, log: this.log }
  }

  entries(...kinds) {
    return this.log.filter(({ kind }) => kinds.includes(kind))
  }

  force(id = 'fleet-1') {
    return forceById(this.campaign, id)
  }

  /** In the form of a fleet file, with its characters aboard. */
  fleet(id = 'fleet-1') {
    return fleetById(this.campaign, id)
  }

  get fleets() {
    return fleetsOf(this.campaign)
  }

  get characters() {
    return Object.values(this.campaign.characters)
  }

  get skirmish() {
    return this.campaign.skirmishes.at(-1)
  }

  beginSkirmish(draft) {
    return this.act('skirmish.setUp', { draft }).act('skirmish.begin')
  }

  /** Rounds and overrides, after all that have been played. */
  play(...inputs) {
    return this.act('skirmish.play', { after: this.skirmish.fight.moments.length - 1, inputs })
  }

  setUpBattle(changes) {
    return this.act('battle.setUp', { setup: { ...this.campaign.battle.setup, ...changes } })
  }

  /** `rolls` are by fleet id, or by a part's key. */
  rollRound(rolls = {}) {
    for (const [key, roll] of Object.entries(rolls))
      this.act('battle.typeRoll', { key: key.includes('/') ? key : `${key}/0`, roll })
    return this.act('battle.roll')
  }

  fightRound(rolls) {
    return this.rollRound(rolls).act('battle.commitRound')
  }

  /** Those under way make camp. */
  advance(days) {
    return this.act('time.advance', { days, camp: true })
  }

  /** By default a long voyage with no encounters. */
  depart(plan = {}, fleetId = 'fleet-1') {
    return this.act('voyage.depart', {
      travellers: { fleetId },
      plan: { distance: 3000, encounterChance: 0, climateId: 'athas', watches: false, inStorms: 'press-on', ...plan },
    })
  }

  fly(orders = {}, until = 'nightfall', fleetId = 'fleet-1') {
    const span = {
      nightfall: { days: 1 },
      encounter: { stopFor: 'anything' },
      end: { days: 1000, untilEndOf: fleetId },
    }
    return this.act('time.advance', { ...span[until], chosen: { [fleetId]: orders } })
  }
}
