// The missions on offer before a round, each with its exact odds.
import { carriesParty, hostIdsIn } from '@shared/campaign/battle-sides'
import type { Campaign } from '@shared/campaign/campaign'
import { forceById, forcesOf, reasonNotToFight } from '@shared/campaign/forces'
import { MISSION_KINDS, MISSIONS, type MissionKind } from '@shared/mission/kinds'
import type { MissionBoard, MissionOffer } from '@shared/mission/offer'
import type { MissionOdds } from '@shared/mission/stored'
import { SIDES, type Side } from '@shared/side'
import { describeGoal } from '@shared/skirmish/goal'
import { describeKinds } from '@shared/skirmish/ground'
import { formatList, formatNumber, formatPercent } from '@shared/wording'
import { isEngaged } from '../forces/membership'
import { rehearsalOf } from '../rehearsal'
import { callOf, findBrief, isDone, partySide, type Brief } from './brief'
import { gainsOf, type Gains } from './modifiers'
import { chanceToWin } from './odds'
import { declaredDeed, declareResult } from './result'
import { goalOf, targetNameOf } from './undertake'

const gainsIf = (campaign: Campaign, brief: Brief, succeeded: boolean): Gains =>
  gainsOf(campaign, declaredDeed(campaign, brief, succeeded))

/** Success is declared on a copy that is thrown away, so the offer and the result cannot differ. */
export function oddsOfMission(campaign: Campaign, brief: Brief, now = chanceToWin(campaign, brief.side)): MissionOdds {
  const oddsAfter = (kind: MissionKind): number =>
    declareResult(rehearsalOf(campaign), { ...brief, kind }, true).odds?.after ?? now
  const onSuccess = oddsAfter(brief.kind)
  // A leader is often killed by wrecking the ship, which is then worth what cutting it out would be.
  const withFlagship = brief.kind === 'strike' ? oddsAfter('cut-out') : onSuccess
  const onFailure = chanceToWin(campaign, brief.side, gainsIf(campaign, brief, false).modifiers)
  return {
    now,
    onSuccess,
    ...(formatPercent(withFlagship) !== formatPercent(onSuccess) && { withFlagship }),
    onFailure,
  }
}

function foeLoses({ kind, target }: Brief): string {
  if ('piece' in target) return describeKinds(target.piece.engines)
  return kind === 'cut-out' ? 'the target' : ''
}

function oppositionOf({ kind, target, roster }: Brief): string {
  const escorts = roster.flatMap(({ name, count }) => (count > 0 ? `${formatNumber(count)} × ${name}` : []))
  const towers = 'piece' in target && describeKinds(target.neighbours.map((tower) => tower.kind))
  return formatList([
    ...(kind === 'guard' ? [] : [target.name]),
    ...(towers ? [`${towers} beside it`] : []),
    ...escorts,
  ])
}

function offerOf(campaign: Campaign, brief: Brief, now: number): MissionOffer {
  const { kind, target, targets, roster, rounds, pilot, shown } = brief
  return {
    kind,
    call: callOf(brief),
    goal: describeGoal(goalOf(brief, target.key), targetNameOf(brief)),
    odds: oddsOfMission(campaign, brief, now),
    onSuccess: gainsIf(campaign, brief, true).told,
    foeLoses: foeLoses(brief),
    onFailure: gainsIf(campaign, brief, false).told,
    target: target.key,
    targets: targets.map(({ key, label }) => ({ key, name: label })),
    roster,
    opposition: oppositionOf(brief),
    ...(MISSIONS[kind].rounds !== undefined && { rounds }),
    ...('guards' in target && { guards: target.guards }),
    pilot,
    shown,
  }
}

/** Each kind is offered once a round. */
function offersOf(campaign: Campaign, side: Side, kinds: readonly MissionKind[]): MissionOffer[] {
  const { rolled, missions } = campaign.battle
  const open = rolled ? [] : kinds.filter((kind) => !isDone(campaign, kind))
  const briefs = open.flatMap((kind) => findBrief(campaign, kind, side, missions?.plans[kind]) ?? [])
  if (briefs.length === 0) return []
  const now = chanceToWin(campaign, side)
  return briefs.map((brief) => offerOf(campaign, brief, now))
}

/** Of these kinds, the offers that the players are shown. Only the DM's tick counts: one that came and went with its worth would tell of a secret modifier. */
export const offersTo = (campaign: Campaign, side: Side, kinds: readonly MissionKind[]): MissionOffer[] =>
  offersOf(campaign, side, kinds).filter(({ shown }) => shown)

function withoutParty(campaign: Campaign): MissionBoard {
  const force = forcesOf(campaign).find(
    (one) => carriesParty(campaign, one) && !reasonNotToFight(one) && !isEngaged(campaign, one),
  )
  if (!force)
    return { side: null, advice: 'For missions, put the party aboard one of these fleets on the Party screen.' }
  const hosts = SIDES.flatMap((side) => hostIdsIn(campaign.battle.setup)[side]).map((id) => forceById(campaign, id))
  const allies = hosts.filter(({ factionId }) => factionId === force.factionId)
  return {
    side: null,
    advice: `The party is aboard ${force.name}. Bring it into the battle for missions.`,
    absent: { fleetId: force.id, hosts: (allies.length > 0 ? allies : hosts).map(({ id, name }) => ({ id, name })) },
  }
}

export function missionBoard(campaign: Campaign): MissionBoard {
  const side = partySide(campaign)
  return side ? { side, offers: offersOf(campaign, side, MISSION_KINDS) } : withoutParty(campaign)
}
