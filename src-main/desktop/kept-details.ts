import { referenceIn, withDetailsReplaced, type FightEntry } from '@shared/ipc/fight-details'
import type { ListsWanted } from '@shared/ipc/long-lists'
import { FIGHT_DETAIL_SCHEMAS } from '@shared/log/skirmish-entries'
import { LatelyUsed, type FightDetail } from '@shared/skirmish/stored/lately-used'
import { isPlainObject } from 'es-toolkit'

/** The starts, steps and records of fights that have lately crossed to or from the page. */
export class KeptDetails {
  private readonly details: LatelyUsed<number, FightDetail>
  private lastNumber = 0

  constructor(mostItems?: number) {
    this.details = new LatelyUsed((detail) => detail, mostItems)
  }

  /** The request with its details in place, unless some are neither kept nor carried. */
  receive(sent: unknown): { request: unknown } | ListsWanted {
    const wanted: number[] = []
    const carried = new Map<number, FightDetail>()
    const request = withDetailsReplaced(sent, ({ kind, detail }) => {
      const reference = referenceIn(detail)
      if (!reference) return detail
      const { detailNumber, whole } = reference
      if (whole === undefined) return this.details.get(detailNumber) ?? wanted.push(detailNumber)
      const checked = FIGHT_DETAIL_SCHEMAS[kind].safeParse(whole).data
      if (checked) carried.set(detailNumber, checked)
      // A faulty one is left as it came, for the request's own check to name the fault.
      return checked ?? whole
    })
    // Only now, or one might push out another that the same request names.
    for (const [number, detail] of carried) this.details.set(number, detail)
    return wanted.length > 0 ? { wanted } : { request }
  }

  /** Keeps and numbers the details that a change writes, since the page will name them next. */
  numbered(answer: unknown): unknown {
    if (!isPlainObject(answer) || !('removedEntries' in answer)) return answer
    return withDetailsReplaced(answer, ({ detail }: FightEntry) => {
      this.details.set(--this.lastNumber, detail)
      return { detailNumber: this.lastNumber, whole: detail }
    })
  }
}
