import { isArmy } from '@shared/army/army'
import type { Campaign } from '@shared/campaign/campaign'
import type { Force } from '@shared/campaign/force'
import { forceById, voyageUnderWay } from '@shared/campaign/forces'
import { InputError } from '@shared/input-error'
import { itemAt, sumOf } from '@shared/lists'
import { bySide, SIDES, type BySide } from '@shared/side'
import { BLANK_DRAFT } from '@shared/skirmish/stored/draft'
import type { WindForce } from '@shared/voyage/weather'
import { terrainAt } from '@shared/war-map/terrain'
import type { Contact } from '@shared/war/contact'
import { formatNumber } from '@shared/wording'
import { seededDice } from '../../dice/dice'
import { VISIBILITY_YARDS } from '../../voyage/sight'
import { weatherAt } from '../../voyage/weather'
import { mphOf } from '../../voyage/wind'
import { meetingDraft, type MeetingSky } from '../skirmish/meeting'
import { putOnTable, sendVessels } from '../skirmish/table'
import { snapshot, type Transaction } from '../transaction'
import { climateOf } from '../voyage/climate'
import { CAUGHT_AT_YARDS, isCaught } from './evasion'
import { heightOf } from './modifiers'
import { forcesAt } from './open'
import { sidesAt, type Company } from './sides'
import { chooseSkirmishers, numbersSent, vesselsIn } from './skirmishers'

/** The wind that either flew in today, which the DM may have chosen, or else the day's weather there. */
function windAt(campaign: Campaign, contact: Contact): WindForce {
  const { map, seed, date } = campaign
  const flown = forcesAt(campaign, contact).map((force) => voyageUnderWay(force)?.lastDay?.wind)
  const odds = climateOf(campaign).odds[map ? terrainAt(map, contact.point).climate : 'temperate']
  return (flown.find(Boolean) ?? weatherAt(seededDice(seed), date, contact.point, odds)).force
}

/** Ruling: they close until each can tell the other's kind, and the higher comes down to the lower. */
export function skyAt(campaign: Campaign, contact: Contact): MeetingSky {
  const forces = forcesAt(campaign, contact)
  const heights = forces.flatMap((force) => heightOf(force) ?? [])
  return {
    yards: forces.some((force) => isCaught(campaign, force)) ? CAUGHT_AT_YARDS : VISIBILITY_YARDS.clear.type,
    altitude: heights.length > 0 ? Math.min(...heights) : BLANK_DRAFT.altitude,
    windMph: mphOf(windAt(campaign, contact), climateOf(campaign)),
  }
}

const isFleet = (force: Force): boolean => !isArmy(force)

/** Armies have no part in a skirmish, so there is none unless each side has a fleet. */
export function fleetsAmong(sides: BySide<Company>): BySide<Company> | undefined {
  const [[a, ...withA], [b, ...withB]] = [sides.a.filter(isFleet), sides.b.filter(isFleet)]
  return a && b && { a: [a, ...withA], b: [b, ...withB] }
}

/** For each force of each side, the counts that `sendVessels` takes. */
export function skirmishersOf(campaign: Campaign, sides: BySide<Company>): BySide<number[][][]> {
  const wanted = numbersSent(bySide((side) => vesselsIn(sides[side])))
  return bySide((side) => chooseSkirmishers(campaign, sides[side], wanted[side]))
}

/** Gives its name. */
export function setUpSkirmishAt(tx: Transaction, contact: Contact): string {
  const before = snapshot(tx.campaign)
  const sides = fleetsAmong(sidesAt(before, contact))
  if (!sides) throw new InputError('A skirmish needs a fleet on each side. Armies fight battles')
  const draft = meetingDraft(
    bySide((side) => sides[side][0].name),
    skyAt(before, contact),
  )
  putOnTable(tx, { draft, encounterId: contact.entryId, fight: null })

  const counts = skirmishersOf(before, sides)
  for (const side of SIDES) {
    sides[side].forEach(({ id }, index) =>
      sendVessels(tx, forceById(tx.campaign, id), side, itemAt(counts[side], index)),
    )
    const [sent, all] = [sumOf(counts[side].flat(2), Number), vesselsIn(sides[side])]
    if (sent < all)
      tx.notify(`${draft.sideNames[side]} sends ${sent} of its ${formatNumber(all)} flyers. The set-up can send more.`)
  }
  return draft.name
}
