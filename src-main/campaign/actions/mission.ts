import type { missionActions } from '@shared/campaign/actions/mission'
import { MISSIONS, type MissionKind } from '@shared/mission/kinds'
import { escortIn, missionPlanSchema, type MissionPlan } from '@shared/mission/stored'
import { validate } from '@shared/validate'
import { checkNoLossesOwed } from '../at-peace'
import { briefFor } from '../missions/brief'
import { oddsOfMission } from '../missions/offers'
import { declareResult } from '../missions/result'
import { openMission } from '../missions/undertake'
import { snapshot, type Reducers, type Transaction } from '../transaction'

const named = (kind: MissionKind): string => `the mission “${MISSIONS[kind].title}”`

function setPlan({ campaign }: Transaction, kind: MissionKind, plan: MissionPlan): string {
  const { plans = {}, results = [] } = snapshot(campaign.battle.missions) ?? {}
  campaign.battle.missions = { plans: { ...plans, [kind]: plan }, results }
  const opened = campaign.skirmishes.find(({ mission }) => mission?.kind === kind)?.mission
  if (opened) opened.shown = plan.shown === true
  return `change ${named(kind)}`
}

export const missionReducers: Reducers<typeof missionActions> = {
  'mission.plan': (tx, { kind, plan }) => setPlan(tx, kind, plan),

  'mission.setEscort'(tx, { kind, fleetId, unitId, count }) {
    const campaign = snapshot(tx.campaign)
    const roster = briefFor(campaign, kind).roster.map((one) =>
      one.fleetId === fleetId && one.unitId === unitId ? { ...one, count } : one,
    )
    const plan = { ...campaign.battle.missions?.plans[kind], escort: escortIn(roster) }
    return setPlan(tx, kind, validate(missionPlanSchema, plan))
  },

  'mission.open'(tx, { kind }) {
    const campaign = snapshot(tx.campaign)
    checkNoLossesOwed(campaign)
    const brief = briefFor(campaign, kind)
    openMission(tx, brief, oddsOfMission(campaign, brief))
    tx.campaign.battle.endedStoryId = null
    return `open ${named(kind)}`
  },

  'mission.declare'(tx, { kind, succeeded }) {
    const campaign = snapshot(tx.campaign)
    checkNoLossesOwed(campaign)
    const brief = briefFor(campaign, kind)
    // Its set-up, if it was opened, has nothing left to decide.
    const others = campaign.skirmishes.filter(({ mission, fight }) => fight !== null || mission?.kind !== kind)
    if (others.length < campaign.skirmishes.length) tx.campaign.skirmishes = others
    declareResult(tx, brief, succeeded)
    return `declare ${named(kind)} a ${succeeded ? 'success' : 'failure'}`
  },
}
