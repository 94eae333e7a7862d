import ground from '@resources/rules/ground.json'
import book from '@resources/rules/mass-battle.json'
import { DEFAULT_HOUSE_RULES, type HouseRules } from '@shared/battle/house-rules'
import { ruleTablesSchema, type Ruleset, type RuleTables } from '@shared/battle/ruleset'
import { tablesWith, type RuleChanges } from '@shared/house-rules/changes'
import { validateResource } from '@shared/validate'

export const BOOK_TABLES: RuleTables = validateResource(ruleTablesSchema, { ...book, ...ground })

export const rulesetOf = (houseRules: HouseRules = DEFAULT_HOUSE_RULES, changes: RuleChanges = {}): Ruleset => ({
  ...houseRules,
  tables: tablesWith(BOOK_TABLES, changes),
})
