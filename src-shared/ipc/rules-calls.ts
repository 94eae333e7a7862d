import { z } from 'zod'
import { campaignSchema } from '../campaign/campaign'
import type { PairingEffect } from '../house-rules/effect'
import type { RulesFile } from '../house-rules/rules-file'
import { takes, type SavedPath } from './call'
import { uploadSchema, type Upload } from './fleet-calls'

export const rulesCalls = {
  /** The battle that is set up, by the book and by the campaign's rules as they now stand. */
  'rules.effect': takes(campaignSchema).gives<PairingEffect[]>(),

  /** Null if the DM cancels the dialog. */
  'rules.chooseFile': takes(z.null()).gives<Upload | null>(),
  'rules.read': takes(uploadSchema).gives<RulesFile>(),
  'rules.save': takes(campaignSchema).gives<SavedPath>(),
}
