// Taking a mission on: what it promises, and the skirmish that flies it.
import type { Campaign } from '@shared/campaign/campaign'
import { sideNamesOf } from '@shared/campaign/battle-sides'
import { forceById } from '@shared/campaign/forces'
import type { Vessel } from '@shared/fleet/unit'
import { vesselsOf } from '@shared/fleet/vessels'
import { itemAt } from '@shared/lists'
import { MISSIONS } from '@shared/mission/kinds'
import type { Mission, MissionOdds } from '@shared/mission/stored'
import { bySide, foeOf, SIDES } from '@shared/side'
import type { Goal } from '@shared/skirmish/goal'
import { BOMBING_FEET } from '@shared/skirmish/ground'
import { BLANK_DRAFT } from '@shared/skirmish/stored/draft'
import type { CampaignSkirmish } from '@shared/skirmish/stored/fight'
import { midSentence } from '@shared/wording'
import { putOnTable, sendVessels } from '../skirmish/table'
import { snapshot, type Transaction } from '../transaction'
import { callOf, leaderAboard, type Brief } from './brief'
import { occasionIn } from './occasion'
import { berthOf, embodyLeader, singleOut } from './quarry'
import type { Target } from './targets'
import { stretchAround } from './works'

const LONGEST_NAME = 200
/** A ground piece is in no force, so its id need only be its own within the set-up. */
const WORK_TARGET_ID = 'target'

/** All that a result needs to say what it was of. */
export type Charge = Pick<Mission, 'kind' | 'side' | 'occasion' | 'call' | 'target' | 'quarry' | 'shown'>
export type Undertaking = Omit<Mission, 'odds'>

export const aimsAtLeader = ({ kind, target }: Pick<Brief, 'kind' | 'target'>): boolean =>
  leaderAboard(target) !== undefined && (kind === 'strike' || kind === 'cut-out')

export function targetNameOf({ kind, target }: Brief): string {
  const leader = kind === 'strike' && leaderAboard(target)
  return leader ? midSentence(leader.name) : target.name
}

const quarryOf = ({ unit, vessel, isFlagship }: Target): Charge['quarry'] => ({
  unit: unit.name,
  ...(vessel.name && { label: vessel.name }),
  isShip: unit.kind === 'ship',
  isFlagship,
})

export function chargeOf(campaign: Campaign, brief: Brief): Charge {
  const { kind, side, shown, target } = brief
  const quarry = 'vessel' in target && { quarry: quarryOf(target) }
  return {
    kind,
    side,
    occasion: occasionIn(campaign),
    call: callOf(brief),
    target: targetNameOf(brief),
    ...quarry,
    shown,
  }
}

/** Singles out its target, and makes a character of a leader who is at stake. */
export function undertake(tx: Transaction, brief: Brief): Undertaking {
  const { kind, party, target } = brief
  const targetVesselId = 'vessel' in target ? singleOut(tx, target) : WORK_TARGET_ID
  const berth = aimsAtLeader(brief) ? berthOf(tx, targetVesselId) : undefined
  const foesLeader = kind === 'guard' ? undefined : leaderAboard(target)
  const leaderId = foesLeader && berth ? embodyLeader(tx, foesLeader, berth) : foesLeader?.characterId
  return {
    ...chargeOf(snapshot(tx.campaign), brief),
    targetVesselId,
    ...(leaderId && { leaderId }),
    partyVesselIds: party.flatMap(({ vessel }) => vessel.id ?? []),
  }
}

export function goalOf({ kind, side, rounds }: Brief, vesselId: string, characterId = ''): Goal {
  switch (kind) {
    case 'gate':
      return { side, kind: 'capture', subject: { vesselId }, rounds }
    case 'tower':
      return { side, kind: 'destroy', subject: { vesselId }, rounds }
    case 'cut-out':
      return { side, kind: 'destroy', subject: { vesselId } }
    case 'strike':
      return { side, kind: 'destroy', subject: { characterId } }
    case 'scout':
      return { side, kind: 'scout', subject: { vesselId } }
    case 'plans':
      return { side, kind: 'raid', subject: { vesselId } }
    case 'guard':
      return { side, kind: 'protect', subject: { vesselId }, rounds }
  }
}

/** How many to send of each of a unit's vessels: all that are wanted by id, and then escorts, the whole ones first. */
function countsOf(vessels: readonly Vessel[], wantedIds: readonly string[], escorts: number): number[] {
  let left = escorts
  return vessels
    .toReversed()
    .map(({ id = '', count }) => {
      if (wantedIds.includes(id)) return 1
      const sent = Math.min(left, count)
      left -= sent
      return sent
    })
    .reverse()
}

/** It is flown by the system of the skirmish that was last on the table. */
const rulesIn = ({ skirmishes }: Campaign): CampaignSkirmish['draft']['rules'] =>
  (skirmishes.at(-1)?.draft ?? BLANK_DRAFT).rules

/** The skirmish keeps the battle's sides. */
export function openMission(tx: Transaction, brief: Brief, odds: MissionOdds): CampaignSkirmish {
  const { campaign } = tx
  const mission = { ...undertake(tx, brief), odds }
  const { kind, side, targetVesselId, leaderId, partyVesselIds } = mission
  const { target } = brief
  const names = sideNamesOf(snapshot(campaign))
  const draft = {
    ...BLANK_DRAFT,
    // Both sides' handouts have this name, so it names nobody.
    name: kind === 'cut-out' && mission.quarry?.isFlagship ? 'Take the flagship' : MISSIONS[kind].title,
    rules: rulesIn(campaign),
    sideNames: bySide((one) => (one === side ? 'The party' : names[one].slice(0, LONGEST_NAME))),
    pilots: { ...BLANK_DRAFT.pilots, [foeOf(side)]: brief.pilot },
    separation: MISSIONS[kind].separation,
    goal: goalOf(brief, targetVesselId, leaderId),
    ...('piece' in target && { altitude: BOMBING_FEET, squadrons: stretchAround(target, foeOf(side), targetVesselId) }),
  }
  const piloting = { sides: bySide((one) => one !== side), flyers: {} }
  putOnTable(tx, { draft, mission, fight: null, piloting })

  const wantedIds = [...partyVesselIds, targetVesselId]
  for (const own of SIDES) {
    for (const fleetId of snapshot(campaign.battle.setup.fleetIds[own])) {
      const force = forceById(campaign, fleetId)
      const escorts = brief.roster.filter((one) => one.fleetId === fleetId && one.count > 0)
      const counts = snapshot(force.units).map((unit) =>
        countsOf(vesselsOf(unit), wantedIds, escorts.find(({ unitId }) => unitId === unit.id)?.count ?? 0),
      )
      if (counts.flat().some(Boolean)) sendVessels(tx, force, own, counts)
    }
  }
  return itemAt(snapshot(campaign.skirmishes), campaign.skirmishes.length - 1)
}
