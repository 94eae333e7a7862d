import type { Ruleset } from '@shared/battle/ruleset'
import { sumOf } from '@shared/lists'
import { bySide, foeOf, SIDES, type BySide } from '@shared/side'
import { bodyOf, headsOf, type Flyer, type Skirmish } from '@shared/skirmish/state'
import { rowFor } from '../../air-machine/results-table'
import { rulesetOf } from '../../rules/ruleset'
import { troopRatioBonus } from '../../war-machine/troop-ratio'
import { peopleOn } from '../flyer'
import { giveUp } from '../round/morale'
import type { RoundInPlay } from '../round/round'
import { partnerOf } from './grapple'
import { wound } from './wounds'
import { defendersOf, isAtBay, makeStand } from '../characters/deck-fight'

export const ROUNDS_PER_ROLL = 3

export const boardersOn = (ship: Flyer): number => sumOf(defendersOf(ship), headsOf)

const rulesIn = ({ ruleChanges }: Skirmish): Ruleset => rulesetOf(ruleChanges?.options, ruleChanges)

const ratioBonus = ({ tables }: Ruleset, ship: Flyer, foe: Flyer): number =>
  troopRatioBonus(boardersOn(ship), Math.max(1, boardersOn(foe)), tables.ratios)

/** By how much one ship's boarders outrate another's, before the dice. */
export function boardingEdge(skirmish: Skirmish, ship: Flyer, foe: Flyer): number {
  const rules = rulesIn(skirmish)
  return (
    ship.profile.boardingRating +
    ratioBonus(rules, ship, foe) -
    foe.profile.boardingRating -
    ratioBonus(rules, foe, ship)
  )
}

/** Named characters are spared. */
function losePeople(round: RoundInPlay, ship: Flyer, percent: number): void {
  for (const group of peopleOn(ship).filter(({ figures }) => figures.group)) {
    wound(round, ship, group, Math.round((headsOf(group) * percent) / 100) * group.hpEach)
  }
}

/** One War Machine roll. The aerial table's ship damage is the share of people lost, and F or U strikes the colours. */
function clash(round: RoundInPlay, ships: BySide<Flyer>): void {
  const rules = rulesIn(round.skirmish)
  const scores = bySide((side) => ({
    rating: ships[side].profile.boardingRating,
    troopRatio: ratioBonus(rules, ships[side], ships[foeOf(side)]),
    roll: round.roll(ships[side], bodyOf(ships[side]), { purpose: 'boarding' }, 1, 100),
    percentLost: 0,
  }))
  const totals = bySide((side) => scores[side].rating + scores[side].troopRatio + scores[side].roll)
  const loser = totals.a < totals.b ? 'a' : 'b'
  const row = totals.a === totals.b ? undefined : rowFor(Math.abs(totals.a - totals.b), rules)
  scores[loser].percentLost = row?.loser.shipDamage ?? 0
  scores[foeOf(loser)].percentLost = row?.winner.shipDamage ?? 0

  round.log?.add(ships.a, 0, { kind: 'boarding', target: ships.b.id, scores })
  for (const side of SIDES) losePeople(round, ships[side], scores[side].percentLost)
  if (row && row.loser.fate !== 'stays') giveUp(round, ships[loser], 'the boarding is lost')
}

/** A round of fighting across two grappled ships, if either is boarding. Called once for the pair. */
export function board(round: RoundInPlay, holder: Flyer): void {
  const foe = partnerOf(round.skirmish, holder)
  if (!foe || !holder.grapple) return
  const pair = [holder, foe]
  if (!pair.some((ship) => round.sortieOf(ship.id).order.action === 'board' && boardersOn(ship) > 0)) return

  const boardingRounds = holder.grapple.boardingRounds + 1
  holder.grapple = { ...holder.grapple, boardingRounds }
  const atBay = pair.find(isAtBay)
  if (atBay) makeStand(round, round.sortieOf(atBay.id), round.sortieOf(atBay === foe ? holder.id : foe.id))
  else round.skirmish.lastAttackIn = round.number
  const undefended = pair.filter((ship) => boardersOn(ship) === 0)
  for (const ship of undefended) giveUp(round, ship, 'nobody is left to defend its deck')
  if (!atBay && undefended.length === 0 && boardingRounds % ROUNDS_PER_ROLL === 0) {
    clash(round, holder.side === 'a' ? { a: holder, b: foe } : { a: foe, b: holder })
  }
}
