import { z } from 'zod'
import { battleActions } from './actions/battle'
import { fleetActions } from './actions/fleet'
import { planActions } from './actions/plan'
import { settingsActions } from './actions/settings'
import { skirmishActions } from './actions/skirmish'
import { voyageActions } from './actions/voyage'

/** Every way in which a campaign can change. */
export const actionSchema = z.discriminatedUnion('type', [
  ...settingsActions,
  ...fleetActions,
  ...battleActions,
  ...planActions,
  ...skirmishActions,
  ...voyageActions,
])
export type Action = z.output<typeof actionSchema>
export type ActionDraft = z.input<typeof actionSchema>
