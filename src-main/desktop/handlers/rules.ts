import type { rulesCalls } from '@shared/ipc/rules-calls'
import { rulesEffect } from '../../campaign/battle/rules-effect'
import { readRulesFile, writeRulesFile } from '../../files/rules-file'
import { pointElsewhere } from '../../party-import/kind-of-file'
import { askToOpen, askToSave } from '../dialogs'
import type { Handlers } from '../handler'
import { sourceOf, uploadAt } from '../uploads'

const RULES_FILES = [
  { name: 'Rules files', extensions: ['json'] },
  { name: 'All files', extensions: ['*'] },
]

export const rulesHandlers: Handlers<typeof rulesCalls> = {
  'rules.effect': rulesEffect,

  async 'rules.chooseFile'(_, { window }) {
    const path = await askToOpen(window, RULES_FILES)
    return path === null ? null : uploadAt(path)
  },
  'rules.read': (upload) => {
    const source = sourceOf(upload)
    return readRulesFile(source).catch((error: unknown) => pointElsewhere(error, source, ['rules']))
  },
  'rules.save': (campaign, { window }) =>
    askToSave(window, {
      title: `House rules of ${campaign.name}`,
      extension: 'json',
      kind: 'Rules file',
      contents: () => writeRulesFile(campaign),
    }),
}
