import { z } from 'zod'
import { houseRulesSchema } from '../battle/house-rules'
import type { CatalogueWeapon } from '../catalogue/entry'
import type { Listing } from '../catalogue/listing'
import type { ReadySquadron } from '../catalogue/squadron'
import { fleetSchema, type Fleet } from '../fleet/fleet'
import { unitSchema } from '../fleet/unit'
import { hitDiceSchema } from '../notation/schemas'
import { reportFormatSchema } from '../report/report'
import { rosterLayoutSchema, type Opened } from '../roster/preview'
import { takes, type SavedPath } from './call'

/** A file, or cells pasted from a spreadsheet. */
export const uploadSchema = z.union([
  z.strictObject({ fileName: z.string(), base64: z.string() }),
  z.strictObject({ pasted: z.string() }),
])
export type Upload = z.output<typeof uploadSchema>

export interface SearchResult {
  readonly count?: number
  /** A number was typed with no name, so nothing is listed. */
  readonly isCountAlone: boolean
  readonly listings: Listing[]
}

const designs = z.array(unitSchema)

export const fleetCalls = {
  /** The query may hold a count, as in "12 griffons". */
  'catalogue.search': takes(z.strictObject({ query: z.string().max(200), designs })).gives<SearchResult>(),
  'catalogue.weapons': takes(z.null()).gives<readonly CatalogueWeapon[]>(),
  'fleet.ready': takes(z.null()).gives<ReadySquadron[]>(),
  'army.ready': takes(z.null()).gives<Fleet[]>(),
  /** The mean for a creature of these Hit Dice. */
  'fleet.hitPoints': takes(hitDiceSchema).gives<number>(),

  /** Null if the DM cancels the dialog. */
  'fleet.chooseFile': takes(z.null()).gives<Upload | null>(),
  'fleet.read': takes(z.strictObject({ upload: uploadSchema, layout: rosterLayoutSchema, designs })).gives<Opened>(),
  'fleet.save': takes(
    z.strictObject({ fleet: fleetSchema, format: z.enum(['json', 'xlsx', 'csv']) }),
  ).gives<SavedPath>(),
  'fleet.saveSheet': takes(
    z.strictObject({ fleet: fleetSchema, houseRules: houseRulesSchema, format: reportFormatSchema }),
  ).gives<SavedPath>(),
}
