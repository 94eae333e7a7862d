import type { ordersCalls } from '@shared/ipc/orders-calls'
import { isMarchOrder, previewMarch } from '../../campaign/march/preview'
import { previewOrders } from '../../campaign/war/preview'
import { forecastVoyage } from '../../voyage/forecast'
import type { Handlers } from '../handler'

export const ordersHandlers: Handlers<typeof ordersCalls> = {
  'orders.preview': ({ campaign, ...orders }, { workers }) =>
    isMarchOrder(campaign, orders)
      ? previewMarch(campaign, orders)
      : previewOrders(campaign, orders, (request) => forecastVoyage(request, workers)),
}
