import { randomUUID } from 'node:crypto'
import type { campaignCalls } from '@shared/ipc/campaign-calls'
import { applyOrAsk } from '../../campaign/apply'
import { newCampaign } from '../../campaign/new-campaign'
import { loadExportedCampaign } from '../../files/campaign-file'
import { keepAsStored } from '../../files/keep-as-stored'
import { upgradeFromDatabase } from '../../files/upgrade-database'
import { backups } from '../backups'
import { askToOpen, askToSave } from '../dialogs'
import type { Handlers } from '../handler'
import { exportedContents, mapImages } from '../map-images/store'
import { pointFileElsewhere } from '../uploads'

const CAMPAIGN_FILE = 'Skymarshal campaign'

export const campaignHandlers: Handlers<typeof campaignCalls> = {
  'campaign.create': ({ name }) => newCampaign(randomUUID(), name),
  'campaign.upgrade': (outdated) => upgradeFromDatabase(backups(), outdated),
  'campaign.apply': ({ campaign, action, entries }) => applyOrAsk(campaign, action, entries),
  'campaign.export': (file, { window }) =>
    askToSave(window, {
      title: file.campaign.name,
      extension: 'json',
      kind: CAMPAIGN_FILE,
      contents: () => exportedContents(file),
    }),
  'campaign.exportAsStored': ({ name, file }, { window }) =>
    askToSave(window, { title: name, extension: 'json', kind: CAMPAIGN_FILE, contents: () => JSON.stringify(file) }),
  async 'campaign.import'(_, { window }) {
    const path = await askToOpen(window, [{ name: CAMPAIGN_FILE, extensions: ['json'] }])
    if (path === null) return null
    const { file, image } = await loadExportedCampaign(path).catch((error: unknown) =>
      pointFileElsewhere(error, path, ['campaign']),
    )
    if (image) await mapImages().keep(image.original)
    return file
  },

  async 'backup.append'({ campaignId, line, change }, { workers }) {
    const isAdded = await backups().append(campaignId, line, change, new Date())
    if (isAdded) void backups().compactIfDue(campaignId, new Date(), (backup) => workers.run('compactBackup', backup))
    return isAdded
  },
  async 'backup.keepAsStored'(stored) {
    await keepAsStored(backups().folder, stored, new Date())
    return null
  },
  async 'backup.retire'(campaignId) {
    await backups().retire(campaignId)
    return null
  },
  'backup.read': ({ campaignId, savedAt }) => backups().read(campaignId, savedAt),
}
