import type { Engagement } from '../battle/engagement'
import type { Campaign } from './campaign'

export const ongoingEngagement = ({ engagement }: Campaign): Engagement | null =>
  engagement && !engagement.ended ? engagement : null
