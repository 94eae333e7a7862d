import type { Campaign } from '@shared/campaign/campaign'
import type { Change } from '@shared/campaign/change'
import type { z } from 'zod'

/** A pure function for each action of one family. It throws an InputError to refuse. */
export type Reducers<Schemas extends readonly z.ZodType<{ type: string }>[]> = {
  [One in z.output<Schemas[number]> as One['type']]: (campaign: Campaign, action: One) => Change
}
