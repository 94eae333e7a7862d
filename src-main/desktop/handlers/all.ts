import type { Calls } from '@shared/ipc/contract'
import type { Handlers } from '../handler'
import { aftermathHandlers } from './aftermath'
import { appHandlers } from './app'
import { battleHandlers } from './battle'
import { campaignHandlers } from './campaign'
import { chronicleHandlers } from './chronicle'
import { contactHandlers } from './contact'
import { fightPartyHandlers } from './fight-party'
import { fleetHandlers } from './fleet'
import { launchHandlers } from './launch'
import { mapHandlers } from './map'
import { missionHandlers } from './mission'
import { moneyHandlers } from './money'
import { ordersHandlers } from './orders'
import { partyHandlers } from './party'
import { planHandlers } from './plan'
import { playersHandlers } from './players'
import { rulesHandlers } from './rules'
import { siegeHandlers } from './siege'
import { skirmishHandlers } from './skirmish'
import { voyageHandlers } from './voyage'

export const HANDLERS: Handlers<Calls> = {
  ...launchHandlers,
  ...appHandlers,
  ...campaignHandlers,
  ...chronicleHandlers,
  ...fleetHandlers,
  ...battleHandlers,
  ...planHandlers,
  ...skirmishHandlers,
  ...partyHandlers,
  ...fightPartyHandlers,
  ...aftermathHandlers,
  ...missionHandlers,
  ...playersHandlers,
  ...voyageHandlers,
  ...moneyHandlers,
  ...contactHandlers,
  ...siegeHandlers,
  ...rulesHandlers,
  ...ordersHandlers,
  ...mapHandlers,
}
