import type { BattleSetup } from '@shared/battle/setup'
import type { Engagement } from '@shared/campaign/battle-table'
import type { Campaign } from '@shared/campaign/campaign'
import { findForce } from '@shared/campaign/forces'
import { InputError } from '@shared/input-error'
import { bySide, type BySide } from '@shared/side'
import { isEqual } from 'es-toolkit'
import { fleetIdsIn } from '../../../campaign/battle/in-step'
import { winsAfter } from '../../../campaign/battle/records'
import { BOOK_TABLES } from '../../../rules/ruleset'
import { asFought, upgradeRound } from '../log/battle'
import type { EngagementV1 } from '../schemas/battle'
import type { CampaignV1 } from '../schemas/campaign'
import type { RememberedV1 } from '../schemas/remembered'
import { addRolledRound } from './rolled-round'

/** Version 1 let a fleet be deleted or merged away while others still referred to it. */
export const amongPresent = <Win extends Engagement['wins'][number]>(campaign: Campaign, wins: readonly Win[]): Win[] =>
  wins.filter(({ winnerId, loserId }) => findForce(campaign, winnerId) && findForce(campaign, loserId))

function runningEngagement(
  campaign: Campaign,
  { rounds, winner }: EngagementV1,
): Pick<Engagement, 'rounds' | 'winner' | 'forces' | 'wins'> {
  const forces = bySide((side) => {
    const fates = new Map(rounds.flatMap(({ after }) => after[side].map(({ id, fate }) => [id, fate] as const)))
    return [...fates].flatMap(([id, fate]) => (findForce(campaign, id) ? { id, fate } : []))
  })
  const wins = rounds.reduce<Engagement['wins']>((earlier, round) => winsAfter(upgradeRound(round), earlier), [])
  return { rounds: rounds.length, winner, forces, wins: amongPresent(campaign, wins) }
}

/** The fleets that 1.0.0 showed: those that stayed, or else those chosen, with the first free one for an empty side. */
function fleetIdsShown({ fleets, engagement }: CampaignV1, chosen: BySide<string[]>): BySide<string[]> {
  const present = fleets.map(({ id }) => id)
  const stayed = engagement?.ended === false && engagement.rounds.at(-1)?.after
  if (stayed) {
    return bySide((side) =>
      stayed[side].flatMap(({ id, fate }) => (fate === 'stays' && present.includes(id) ? id : [])),
    )
  }
  const kept = bySide((side) => chosen[side].filter((id) => present.includes(id)))
  const free = present.filter((id) => !kept.a.includes(id) && !kept.b.includes(id))
  return bySide((side) => (kept[side].length > 0 ? kept[side] : free.splice(0, 1)))
}

/** A rolled round stayed in localStorage after it had lapsed. */
function isOccasion(occasion: string, { counters, engagement }: CampaignV1, setup: BattleSetup): boolean {
  try {
    return isEqual(JSON.parse(occasion), JSON.parse(JSON.stringify([counters, engagement?.rounds.length, setup])))
  } catch {
    return false
  }
}

export function addBattleTable(
  campaign: Campaign,
  old: CampaignV1,
  remembered: RememberedV1,
  storyIds: ReadonlyMap<number, number>,
): void {
  const { battle } = campaign
  if (old.engagement) {
    const { entryId, ended } = old.engagement
    const storyId = storyIds.get(entryId)
    if (!ended) {
      if (storyId === undefined) throw new InputError(`engagement, entryId: the log has no battle ${entryId}`)
      const rules = asFought(old.houseRules)
      battle.engagement = { storyId, rules, tables: BOOK_TABLES, ...runningEngagement(campaign, old.engagement) }
    } else if (remembered['battle-reviewing']) battle.endedStoryId = storyId ?? null
  }

  const chosen = remembered['battle-setup'] ?? battle.setup
  const shown = { ...chosen, fleetIds: fleetIdsShown(old, chosen.fleetIds) }
  battle.setup = shown
  battle.setup = { ...shown, fleetIds: fleetIdsIn(campaign) }
  if (shown.tactics) battle.secretSides = remembered['secret-tactics'] ?? []

  const rolled = remembered['rolled-round']
  const canAllFight = isEqual(battle.setup.fleetIds, shown.fleetIds)
  if (rolled && canAllFight && isOccasion(rolled.occasion, old, shown)) addRolledRound(campaign, rolled.decisions)
}
