import type { Fleet } from '@shared/fleet/fleet'
import type { fleetCalls } from '@shared/ipc/fleet-calls'
import { readHitDice } from '@shared/notation/hit-dice'
import { catalogueWeapons } from '../../catalogue/entries'
import { readyArmies } from '../../catalogue/ready-armies'
import { readySquadrons } from '../../catalogue/ready-squadrons'
import { listingsWith, searchWithCount } from '../../catalogue/search'
import { openOrPoint } from '../../party-import/kind-of-file'
import { fleetSheet } from '../../report/fleet-sheet'
import { fileOf } from '../../roster/fleet-file'
import { rosterCsv, rosterXlsx } from '../../roster/write-roster'
import { averageHitPoints } from '../../party/hit-points'
import { csvSeparator } from '../csv-separator'
import { askToOpen, askToSave } from '../dialogs'
import { exportReport } from '../export-report'
import type { Handlers } from '../handler'
import { sourceOf, uploadAt } from '../uploads'

const FLEETS_AND_ROSTERS = [
  {
    name: 'Fleet files, army files, rosters and stat blocks',
    extensions: ['json', 'xlsx', 'xlsm', 'csv', 'tsv', 'txt', 'md'],
  },
  { name: 'All files', extensions: ['*'] },
]

const WRITERS = {
  json: { kind: 'Fleet or army file', write: (fleet: Fleet) => `${JSON.stringify(fileOf(fleet), null, 2)}\n` },
  xlsx: { kind: 'Excel roster', write: rosterXlsx },
  csv: { kind: 'CSV roster', write: (fleet: Fleet) => rosterCsv(fleet, csvSeparator()) },
}

export const fleetHandlers: Handlers<typeof fleetCalls> = {
  'catalogue.search': ({ query, designs }) => searchWithCount(listingsWith(designs), query),
  'catalogue.weapons': catalogueWeapons,
  'fleet.ready': readySquadrons,
  'army.ready': readyArmies,
  'fleet.hitPoints': (hd) => averageHitPoints(readHitDice(hd)),

  async 'fleet.chooseFile'(_, { window }) {
    const path = await askToOpen(window, FLEETS_AND_ROSTERS)
    return path === null ? null : uploadAt(path)
  },
  'fleet.read': ({ upload, ...choices }) => openOrPoint(sourceOf(upload), choices),
  'fleet.save'({ fleet, format }, { window }) {
    const { kind, write } = WRITERS[format]
    return askToSave(window, { title: fleet.name, extension: format, kind, contents: () => write(fleet) })
  },
  'fleet.saveSheet': ({ fleet, houseRules, format }, { window }) =>
    exportReport(window, fleetSheet(fleet, houseRules), format),
}
