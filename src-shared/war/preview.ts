import type { MarchOutlook } from '../march/outlook'
import type { VoyageForecast } from '../voyage/forecast'
import type { VoyagePlan } from '../voyage/plan'
import type { MapPoint } from '../war-map/point'

/** What orders would come to, before they are given. */
export interface OrdersPreview {
  /** As it would be flown. It can be edited and sent back. */
  readonly plan: VoyagePlan
  /** From where the force is: to its goal, once round a patrol, or to where its quarry or charge is heading. */
  readonly route: readonly MapPoint[]
  readonly miles: number
  /** Arrival, risk from weather and supplies, along the route. Null for an army, or a force that is there already. */
  readonly forecast: VoyageForecast | null
  /** An army's, in its place. */
  readonly march?: MarchOutlook
  /** The forecast's days, as dates. */
  readonly dates: { readonly early: number; readonly expected: number; readonly late: number } | null
  /** Whole sentences on what else the DM should know, such as that the port is hostile. */
  readonly remarks: readonly string[]
}
