import { balanceCurve } from './balancer'
import { tacticsGrid } from './tactics-grid'
import { walkEngagement } from './walk'

export const PLANNING_TASKS = { tacticsGrid, balanceCurve, walkEngagement }
