import type { BattlePreview, BattleSetup, ClashDecision } from '@shared/battle/setup'
import type { Campaign } from '@shared/campaign/campaign'
import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
import { ongoingEngagement } from '@shared/campaign/ongoing-engagement'
import { InputError } from '@shared/input-error'
import { bySide, foeOf, type BySide } from '@shared/side'
import { matchContenders } from '../air-machine/matchup'
import { oddsOf } from '../air-machine/odds'
import { pairFleets, type Entrant } from '../air-machine/pairing'
import { fightRound } from '../air-machine/round'
import { seededDice } from '../dice/dice'
import { nextNumber } from './counters'
import { fleetById } from './fleets'
import { suggestModifiers } from './suggested-modifiers'

export function chosenFleets(campaign: Campaign, { fleetIds }: Pick<BattleSetup, 'fleetIds'>): BySide<CampaignFleet[]> {
  const everyId = [...fleetIds.a, ...fleetIds.b]
  if (fleetIds.a.length === 0 || fleetIds.b.length === 0) throw new InputError('Each side needs a fleet')
  if (new Set(everyId).size < everyId.length) throw new InputError('A fleet cannot be chosen twice')
  return bySide((side) => fleetIds[side].map((id) => fleetById(campaign, id)))
}

const named = ({ key, fleet }: Entrant): { key: string; name: string } => ({ key, name: fleet.name })

export function previewBattle(campaign: Campaign, setup: BattleSetup): BattlePreview {
  const rules = campaign.houseRules
  const fleets = chosenFleets(campaign, setup)
  const { pairings, sittingOut } = pairFleets(fleets, rules, setup.opponents)
  return {
    pairings: pairings.map((pairing) => {
      const matchup = matchContenders(pairing, { ...setup, rules })
      const sides = bySide((side) => {
        const { rating, fleet, modifiedBr } = matchup[side]
        return { ...named(pairing[side]), rating, fatigue: fleet.fatigue, modifiedBr }
      })
      return { ...sides, odds: oddsOf(matchup), chooser: named(pairing.chooser), choices: pairing.choices.map(named) }
    }),
    sittingOut: sittingOut.map(({ fleet }) => fleet.name),
    suggestions: bySide((side) => suggestModifiers(campaign, setup.fleetIds[side], setup.fleetIds[foeOf(side)])),
  }
}

/** The key under which the coming round's dice are rolled. */
export const comingRoundKey = (campaign: Campaign): [string, number, number] => [
  'battle',
  nextNumber(campaign, 'battle'),
  (ongoingEngagement(campaign)?.rounds.length ?? 0) + 1,
]

/** Fights the coming round without changing the campaign. */
export function tryRound(
  campaign: Campaign,
  setup: BattleSetup,
  decisions: readonly ClashDecision[],
): ReturnType<typeof fightRound> {
  const orders = { ...setup, fleets: chosenFleets(campaign, setup), rules: campaign.houseRules, decisions }
  return fightRound(orders, seededDice(campaign.seed), comingRoundKey(campaign))
}
