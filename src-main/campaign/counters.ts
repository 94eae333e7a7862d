import type { Campaign } from '@shared/campaign/campaign'

/** What the next thing of this kind will be numbered. Ids and dice keys come from here, so undo repeats them. */
export const nextNumber = ({ counters }: Campaign, kind: string): number => (counters[kind] ?? 0) + 1

export function takeNumber(campaign: Campaign, kind: string): [Campaign, number] {
  const number = nextNumber(campaign, kind)
  return [{ ...campaign, counters: { ...campaign.counters, [kind]: number } }, number]
}
