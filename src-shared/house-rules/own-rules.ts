// All of a DM's house rules together, wherever a campaign keeps each part.
import { isEqual, pickBy } from 'es-toolkit'
import { z } from 'zod'
import { DEFAULT_HOUSE_RULES, houseRulesSchema } from '../battle/house-rules'
import type { Campaign } from '../campaign/campaign'
import { rateChangesSchema } from '../money/rates'
import type { Setup } from '../skirmish/setup'
import { ruleChangesSchema } from './changes'

export const ownRulesSchema = ruleChangesSchema.extend({
  options: houseRulesSchema.optional(),
  prices: rateChangesSchema.optional(),
})
export type OwnRules = z.output<typeof ownRulesSchema>
export type RulePart = keyof OwnRules

export const PART_NAMES: Record<RulePart, string> = {
  results: 'Aerial results',
  landResults: 'Land results',
  modifiers: 'Modifiers',
  tactics: 'Tactics',
  options: 'Options',
  climate: 'Climates',
  spells: 'Spells',
  prices: 'Rates',
}
export const RULE_PARTS = Object.keys(PART_NAMES) as RulePart[]

/** The tables that a mass battle is fought by. */
export const TABLE_PARTS = ['results', 'landResults', 'modifiers', 'tactics'] as const satisfies RulePart[]
export const BATTLE_PARTS = [...TABLE_PARTS, 'options'] as const satisfies RulePart[]

export const partsIn = (rules: OwnRules): RulePart[] => RULE_PARTS.filter((part) => rules[part] !== undefined)

/** Only the parts that differ from the book. */
export const ownRulesOf = ({ ruleChanges, houseRules, treasury: { rates } }: Campaign): OwnRules => ({
  ...ruleChanges,
  ...(!isEqual(houseRules, DEFAULT_HOUSE_RULES) && { options: houseRules }),
  ...(Object.keys(rates).length > 0 && { prices: rates }),
})

/** What a skirmish takes from them when it begins, and keeps. */
export function skirmishRulesOf(rules: OwnRules): Pick<Setup, 'wingedFightOn' | 'ruleChanges'> {
  const { results, spells, modifiers = {}, options: { hurtWings, missingRow } = DEFAULT_HOUSE_RULES } = rules
  const ratios = pickBy(modifiers, (_, id) => id.startsWith('ratio.'))
  const ruleChanges = {
    ...(results && { results }),
    ...(spells && { spells }),
    ...(Object.keys(ratios).length > 0 && { modifiers: ratios }),
    ...(missingRow !== DEFAULT_HOUSE_RULES.missingRow && { options: { ...DEFAULT_HOUSE_RULES, missingRow } }),
  }
  return {
    ...(hurtWings === 'fight-on' && { wingedFightOn: true }),
    ...(Object.keys(ruleChanges).length > 0 && { ruleChanges }),
  }
}
