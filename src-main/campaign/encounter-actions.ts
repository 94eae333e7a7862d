import type { encounterActions } from '@shared/campaign/actions/voyage'
import type { Campaign } from '@shared/campaign/campaign'
import type { Unit } from '@shared/fleet/unit'
import { InputError } from '@shared/input-error'
import { FEET_PER_YARD } from '@shared/skirmish/rules'
import { isFought } from '@shared/voyage/fought'
import type { Day, Encounter, Voyage } from '@shared/voyage/voyage'
import { conditionOf } from '../time/conditions'
import { checkAtPeace } from '../time/pass-time'
import { statisticsFor } from '../voyage/encounter-sets'
import { checkSet } from '../voyage/review-set'
import { altitudeOf } from '../voyage/sight'
import { enrol } from '../voyage/travellers'
import { mphOf } from '../voyage/wind'
import { removeFleet } from './membership'
import type { Reducers } from './reducer'
import { skirmishReducers } from './skirmish-actions'
import { currentVoyage, settleVoyage, withEncounter } from './voyage-state'

function sighted(campaign: Campaign): { day: Day; encounter: Encounter; unit: Unit } {
  checkAtPeace(campaign)
  const day = currentVoyage(campaign).days.at(-1)
  if (!day?.encounter) throw new InputError('Nothing has been sighted today')
  const { encounter } = day
  const unit = statisticsFor(encounter, campaign.designs)
  if (!unit) throw new InputError(`${encounter.name} has no statistics yet. Give it some first`)
  return { day, encounter, unit: { ...unit, count: encounter.count } }
}

/**
 * Puts the last encounter behind the travellers. A fight that was set up but never begun is dropped. The fleet made for
 * a mass battle goes its way, unless one of the two holds the other captive.
 */
export function leaveEncounter(campaign: Campaign, { foeId, ...voyage }: Voyage): [Campaign, Voyage] {
  checkAtPeace(campaign)
  const { skirmish } = campaign
  const isUnbegun = skirmish?.fromVoyage === true && skirmish.stage === 'setting-up'
  const passed = withEncounter(voyage, ({ outcome }) => ({
    outcome: isFought(campaign, outcome, foeId) ? outcome : 'passed',
  }))

  const cleared = isUnbegun ? { ...campaign, skirmish: null } : campaign
  const foe = campaign.fleets.find(({ id }) => id === foeId)
  if (!foe || [foe.id, voyage.fleetId].some((id) => conditionOf(campaign, id).captorId)) return [cleared, passed]
  return [removeFleet(cleared, foe.id), passed]
}

export const encounterReducers: Reducers<typeof encounterActions> = {
  'encounter.amend': (campaign, { count, reaction }) => ({
    label: 'change the encounter',
    ...settleVoyage(
      campaign,
      withEncounter(currentVoyage(campaign), () => ({ count, reaction })),
    ),
  }),

  'encounter.skirmish'(campaign, { from }) {
    const voyage = currentVoyage(campaign)
    const { day, encounter, unit } = sighted(campaign)
    const met = skirmishReducers['skirmish.meet'](campaign, {
      type: 'skirmish.meet',
      name: `${voyage.travellers.slice(0, 90)} meets ${encounter.name.slice(0, 90)}`,
      fleetId: voyage.fleetId,
      creature: unit,
      count: encounter.count,
      separation: encounter.yards[from] * FEET_PER_YARD,
      altitude: altitudeOf(voyage.plan),
      wind: mphOf(day.wind.force),
    })
    return {
      label: met.label,
      ...settleVoyage(
        met.campaign,
        withEncounter(voyage, () => ({ outcome: 'skirmish' })),
      ),
    }
  },

  'encounter.battle'(campaign) {
    const { encounter, unit } = sighted(campaign)
    const [enrolled, foe] = enrol(campaign, encounter.name, [unit])
    const voyage = withEncounter({ ...currentVoyage(campaign), foeId: foe.id }, () => ({ outcome: 'battle' }))
    return { label: `set up a battle with ${foe.name}`, ...settleVoyage(enrolled, voyage) }
  },

  'encounter.saveSet'(campaign, { id, set }) {
    const { [id]: replaced, ...others } = campaign.encounterSets
    if (set) checkSet(set)
    return {
      label: 'edit the encounter tables',
      campaign: { ...campaign, encounterSets: set ? { ...others, [id]: set } : others },
    }
  },
}
