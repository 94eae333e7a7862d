// Who would fly each mission, and against what, as the battle now stands.
import { hostIdsIn } from '@shared/campaign/battle-sides'
import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignCharacter } from '@shared/campaign/character'
import { charactersAboard, forceById } from '@shared/campaign/forces'
import { InputError } from '@shared/input-error'
import { isAgainstWorks, MISSIONS, type MissionKind } from '@shared/mission/kinds'
import type { EscortChoice } from '@shared/mission/offer'
import type { MissionPlan } from '@shared/mission/stored'
import { foeOf, type Side } from '@shared/side'
import type { PilotSkill } from '@shared/skirmish/pilot-skill'
import { MOST_ROUNDS } from '@shared/skirmish/rules'
import { midSentence } from '@shared/wording'
import { opposingRoster } from './escort'
import { partyVessels, targetsFor, type FleetLeader, type Place, type Target } from './targets'
import { worksFor, type WorkTarget } from './works'

export interface Brief {
  readonly kind: MissionKind
  /** The party's. */
  readonly side: Side
  readonly party: readonly Place[]
  readonly target: Target | WorkTarget
  readonly targets: readonly (Target | WorkTarget)[]
  readonly roster: readonly EscortChoice[]
  readonly rounds: number
  /** The enemy's. */
  readonly pilot: PilotSkill
  readonly shown: boolean
}

export const partyOn = (campaign: Campaign, side: Side): CampaignCharacter[] =>
  campaign.battle.setup.fleetIds[side]
    .flatMap((id) => charactersAboard(campaign, forceById(campaign, id)))
    .filter(({ player }) => player)

/** The side with more player characters aboard, if either has any. */
export function partySide(campaign: Campaign): Side | undefined {
  const [a, b] = [partyOn(campaign, 'a').length, partyOn(campaign, 'b').length]
  if (a + b === 0) return undefined
  return a >= b ? 'a' : 'b'
}

export const isDone = ({ battle }: Campaign, kind: MissionKind): boolean =>
  battle.missions?.results.some(({ fact }) => fact.kind === kind) === true

/** There is none if it has nothing to be aimed at, as when no flagship has a deck, or nobody to fly it or oppose it. */
export function findBrief(
  campaign: Campaign,
  kind: MissionKind,
  side: Side,
  plan: MissionPlan = {},
): Brief | undefined {
  const targets: Brief['targets'] = isAgainstWorks(kind)
    ? worksFor(campaign, kind, side, plan.guards)
    : targetsFor(campaign, kind, side)
  const target = targets.find(({ key }) => key === plan.target) ?? targets[0]
  const party = partyVessels(campaign, side)
  if (!target || party.length === 0) return undefined
  const roster = opposingRoster(campaign, { kind, side, party, target }, plan.escort)
  if (kind === 'guard' && roster.length === 0) return undefined
  const { rounds = MISSIONS[kind].rounds ?? MOST_ROUNDS, pilot = 'regular', shown = false } = plan
  return { kind, side, party, target, targets, roster, rounds, pilot, shown }
}

function whyNotOffered(campaign: Campaign, kind: MissionKind, side: Side): string {
  if (partyVessels(campaign, side).length === 0) return 'The party is on the ground, and has nothing to fly'
  if (kind === 'gate') return 'That mission needs an army on your side, and a gatehouse that the foe holds'
  if (kind === 'tower') return 'The foe holds no tower in this battle'
  return targetsFor(campaign, 'scout', side).length === 0
    ? 'The foe has no fleet in this battle'
    : 'The foe’s flagship is a creature, and has no deck to hold'
}

/** For a mission that is on offer. `changes` are laid over the DM's plan. */
export function briefFor(campaign: Campaign, kind: MissionKind, changes?: MissionPlan): Brief {
  const { rolled, setup, missions } = campaign.battle
  const side = partySide(campaign)
  if (rolled) throw new InputError('The round has been rolled. Go back to the set-up first')
  if (!side) throw new InputError('No player character is aboard a fleet in this battle')
  if (hostIdsIn(setup)[foeOf(side)].length === 0) throw new InputError('Each side needs a fleet')
  if (isDone(campaign, kind)) throw new InputError('That mission has its result for this round already')
  const brief = findBrief(campaign, kind, side, { ...missions?.plans[kind], ...changes })
  if (!brief) throw new InputError(whyNotOffered(campaign, kind, side))
  return brief
}

export const leaderAboard = (target: Brief['target']): FleetLeader | undefined =>
  'vessel' in target ? target.leader : undefined

export function callOf({ kind, target }: Brief): string {
  const isUsual = 'vessel' in target && target.isFlagship && target.isSoleFlagship
  const name = isUsual ? 'the flagship' : target.name
  switch (kind) {
    case 'gate':
      return 'Open the gate'
    case 'tower':
      return `Silence ${name}`
    case 'cut-out':
      return `Take ${name}`
    case 'strike':
      return `Strike down ${midSentence(leaderAboard(target)?.name ?? 'the leader')}`
    case 'scout':
      return `Scout ${name}`
    case 'plans':
      return isUsual ? 'Seize the plans' : `Seize the plans from ${name}`
    case 'guard':
      return `Guard ${isUsual ? 'your flagship' : name}`
  }
}
