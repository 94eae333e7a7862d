import type { Campaign } from '@shared/campaign/campaign'
import { ownRulesOf } from '@shared/house-rules/own-rules'
import { RULES_HEADER, rulesFileSchema, type RulesFile } from '@shared/house-rules/rules-file'
import { InputError } from '@shared/input-error'
import { groupBy, itemAt } from '@shared/lists'
import type { RosterSource } from '@shared/roster/preview'
import { checkFormat, validateFile } from '@shared/validate'
import { parseJson } from '../roster/fleet-file'
import { contentsOf } from '../roster/source'
import { trimmedToChanges } from '../rules/book'

export function writeRulesFile(campaign: Campaign): string {
  const file: RulesFile = { ...RULES_HEADER, name: campaign.name, ...ownRulesOf(campaign), designs: campaign.designs }
  return `${JSON.stringify(file, null, 2)}\n`
}

/** Its parts are those in which it differs from the book. */
export async function readRulesFile(source: RosterSource): Promise<RulesFile> {
  const contents = await contentsOf(source)
  if (!('isJson' in contents && contents.isJson)) throw new InputError('this is not a rules file, which is JSON')
  const value = parseJson(contents.text, 'rules file')
  checkFormat(value, RULES_HEADER.format, RULES_HEADER.version)
  const { format, version, name, designs, ...rules } = validateFile(rulesFileSchema, value, { abortEarly: true })
  const namesakes = groupBy(designs, (design) => design.name).find((alike) => alike.length > 1)
  if (namesakes) throw new InputError(`designs: two are named ${itemAt(namesakes, 0).name}`)
  return { format, version, name, ...trimmedToChanges(rules), designs }
}
