import { forceById } from '@shared/campaign/forces'
import type { moneyCalls } from '@shared/ipc/money-calls'
import { situationIn } from '../../campaign/battle/coming-round'
import { accountOf, outlookOf } from '../../campaign/money/accounts'
import { quoteFor } from '../../money/prices'
import { ledgerCsv } from '../../report/ledger'
import { csvSeparator } from '../csv-separator'
import { askToSave } from '../dialogs'
import type { Handlers } from '../handler'

export const moneyHandlers: Handlers<typeof moneyCalls> = {
  'money.outlook': outlookOf,
  'money.account': ({ campaign, forceId }) => accountOf(campaign, forceById(campaign, forceId)),
  'money.quote': ({ treasury, unit }) => quoteFor(treasury, unit),
  'money.shop': ({ campaign, setup, ...wanted }, { workers, signal }) =>
    workers.run('shopFor', { situation: situationIn(campaign, setup), treasury: campaign.treasury, ...wanted }, signal),
  'money.exportLedger': ({ campaignName, rows }, { window }) =>
    askToSave(window, {
      title: `${campaignName} ledger`,
      extension: 'csv',
      kind: 'CSV',
      contents: () => ledgerCsv(rows, csvSeparator()),
    }),
}
