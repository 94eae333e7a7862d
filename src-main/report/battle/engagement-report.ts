import type { Engagement } from '@shared/battle/engagement'
import { HOUSE_RULES, DEFAULT_HOUSE_RULES, type HouseRules } from '@shared/battle/house-rules'
import { engagementCharts } from '@shared/charts/engagement-charts'
import { itemAt } from '@shared/lists'
import {
  aside,
  chartBlock,
  columns,
  heading,
  maySee,
  paragraph,
  type Audience,
  type Block,
} from '@shared/report/report'
import { SIDES } from '@shared/side'
import { engagementSummary, roundAccount } from './account'
import { clashWorking, lossTables } from './clash-report'
import { orderOfBattle } from './order-of-battle'

function houseRuleNotes(rules: HouseRules): Block[] {
  const changed = (Object.keys(HOUSE_RULES) as (keyof HouseRules)[]).filter(
    (rule) => rules[rule] !== DEFAULT_HOUSE_RULES[rule],
  )
  return changed.map((rule) => {
    const { label, choices }: { label: string; choices: Record<string, string> } = HOUSE_RULES[rule]
    return aside(`House rule. ${label}: ${choices[rules[rule]] ?? rules[rule]}.`)
  })
}

export function engagementBlocks(engagement: Engagement, audience: Audience): Block[] {
  const { rounds, names } = engagement
  const { fleets } = itemAt(rounds, 0)
  return [
    paragraph(engagementSummary(engagement)),
    columns(engagementCharts(engagement).map(chartBlock)),
    heading('Order of battle'),
    ...SIDES.flatMap((side) => fleets[side].map((fleet) => orderOfBattle(fleet, side, maySee(audience, side)))),
    ...rounds.flatMap((round, index) => [
      heading(`Round ${index + 1}`),
      ...roundAccount(round, names).map(paragraph),
      ...round.clashes.flatMap(({ result }) => lossTables(result)),
    ]),
    heading('Working'),
    ...rounds.flatMap(({ clashes, houseRules }, index) => [
      heading(`Round ${index + 1}`, 3),
      ...houseRuleNotes(houseRules),
      ...clashes.flatMap(({ result }) => clashWorking(result, audience)),
    ]),
  ]
}
