import type { encounterActions } from '@shared/campaign/actions/encounter'
import type { Campaign } from '@shared/campaign/campaign'
import type { EncounterFight } from '@shared/campaign/encounter-stage'
import { findForce, reasonNotToFight } from '@shared/campaign/forces'
import { FLEET_HEADER } from '@shared/fleet/fleet'
import { designOf } from '@shared/fleet/refit'
import type { Unit } from '@shared/fleet/unit'
import { vesselsOf } from '@shared/fleet/vessels'
import { InputError } from '@shared/input-error'
import { cloneDeep } from 'es-toolkit'
import { statisticsFor } from '../../voyage/encounter-sets'
import { named } from '../../voyage/encounters'
import { altitudeOf } from '../../voyage/sight'
import { mphOf } from '../../voyage/wind'
import { checkAtPeace } from '../at-peace'
import { setUpOverWaitingBattle } from '../battle/waiting'
import { raiseFleet } from '../forces/membership'
import { LONGEST_STEM, meetingDraft } from '../skirmish/meeting'
import { putOnTable, sendVessels } from '../skirmish/table'
import { snapshot, type Reducers } from '../transaction'
import { clearSetUp, unfoughtEncounter, type Sighted } from '../voyage/encounters'
import { climateOf } from '../voyage/climate'
import { encounterSetOf } from '../voyage/travel'

const alreadySetUp = (as: EncounterFight['as']): InputError =>
  new InputError(`A ${as} is set up for that encounter. Call it off first`)

function readyToFight(campaign: Campaign, entryId: number, as: EncounterFight['as']): Sighted & { unit: Unit } {
  checkAtPeace(campaign)
  const { setUpAs = as, ...sighted } = unfoughtEncounter(campaign, entryId)
  if (setUpAs !== as) throw alreadySetUp(setUpAs)
  const { name, entry, count } = sighted.encounter
  const reason = reasonNotToFight(sighted.force)
  if (reason) throw new InputError(reason)
  const unit = statisticsFor({ name, entry }, snapshot(campaign.designs))
  if (!unit) throw new InputError(`${name} has no statistics yet. Give it some first`)
  return { ...sighted, unit: { ...designOf(unit), count } }
}

export const encounterReducers: Reducers<typeof encounterActions> = {
  'encounter.amend'(tx, { entryId, name, count, reaction }) {
    const { voyage, encounter, setUpAs } = unfoughtEncounter(tx.campaign, entryId)
    const entry = tx.entry(entryId, 'encounter')
    const set = encounterSetOf(tx.campaign, voyage.plan.encounterSet)
    const amended = { ...named(entry.fact.encounter, name, set), count, reaction }
    if (setUpAs && (count !== encounter.count || amended.name !== encounter.name)) throw alreadySetUp(setUpAs)
    if (!amended.isUnnamed) delete encounter.isUnnamed
    Object.assign(encounter, cloneDeep(amended))
    tx.rewrite({ ...entry, fact: { ...entry.fact, encounter: amended } })
    return 'change the encounter'
  },

  'encounter.skirmish'(tx, { entryId, from }) {
    const { force, voyage, encounter, unit } = readyToFight(tx.campaign, entryId, 'skirmish')
    const wind = voyage.lastDay?.wind
    const sky = {
      yards: encounter.yards[from],
      altitude: altitudeOf(voyage.plan),
      windMph: wind ? mphOf(wind.force, climateOf(tx.campaign)) : 0,
    }
    const draft = meetingDraft({ a: force.name, b: encounter.name }, sky)
    draft.sideNames.b = unit.count > 1 ? `${unit.name.slice(0, LONGEST_STEM)} flight` : unit.name
    const skirmish = putOnTable(tx, { draft, encounterId: entryId, fight: null })
    sendVessels(
      tx,
      force,
      'a',
      snapshot(force.units).map((own) => vesselsOf(own).map(({ count }) => count)),
    )
    skirmish.draft.squadrons.push({ side: 'b', unit })
    return `set up ${draft.name}`
  },

  'encounter.battle'(tx, { entryId }) {
    const { campaign } = tx
    const { force, encounter, unit } = readyToFight(campaign, entryId, 'battle')
    const foe =
      findForce(campaign, encounter.foeId ?? '') ??
      raiseFleet(tx, { ...FLEET_HEADER, name: encounter.name, fatigue: 'none', units: [unit] })
    encounter.foeId = foe.id
    setUpOverWaitingBattle(tx, { fleetIds: { a: [force.id], b: [foe.id] }, modifiers: { a: [], b: [] } })
    return `set up a battle with ${foe.name}`
  },

  'encounter.callOff'(tx, { entryId }) {
    const { encounter, setUpAs } = unfoughtEncounter(tx.campaign, entryId)
    if (!setUpAs) throw new InputError('No fight is set up for that encounter')
    clearSetUp(tx, encounter)
    return `call off the ${setUpAs} with ${encounter.name}`
  },
}
