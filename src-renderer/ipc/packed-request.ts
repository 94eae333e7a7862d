import { isLongList } from '@shared/campaign/remembered'
import { referenceIn, withDetailsReplaced } from '@shared/ipc/fight-details'
import { listReferenceSchema, withUnitsReplaced } from '@shared/ipc/long-lists'

const numbers = new WeakMap<object, number>()
// A reloaded page must not reuse the numbers of lists that the main process still keeps.
let lastNumber = Date.now() * 1000

function numberOf(value: object): number {
  if (!numbers.has(value)) numbers.set(value, ++lastNumber)
  return numbers.get(value) ?? lastNumber
}

/** Declares that the detail of a fight's entry will be sent again, so that the main process should keep it. */
export const sendOnce = (detail: object): void => void numberOf(detail)

/** An answer with each numbered detail in its place. */
const withNewDetails = (answer: unknown): unknown =>
  withDetailsReplaced(answer, ({ detail }) => {
    const reference = referenceIn(detail)
    if (!reference) return detail
    numbers.set(reference.whole as object, reference.detailNumber)
    return reference.whole
  })

/** A request as JSON, which also strips Svelte's state proxies. Long lists and a fight's details go as numbers. */
export class PackedRequest {
  readonly json: string
  private readonly lists = new Map<number, unknown[]>()
  private readonly details = new Map<number, object>()

  constructor(request: unknown) {
    const abridged = withUnitsReplaced(request, (units) => {
      if (!isLongList(units)) return units
      this.lists.set(numberOf(units), units)
      return { listNumber: numberOf(units) }
    })
    const numbered = withDetailsReplaced(abridged, ({ detail }) => {
      if (!numbers.has(detail)) return detail
      this.details.set(numberOf(detail), detail)
      return { detailNumber: numberOf(detail) }
    })
    this.json = JSON.stringify(numbered)
  }

  /** The same, carrying the lists and details with these numbers. */
  jsonWith(wanted: readonly number[]): string {
    const carrying = this.withLists(JSON.parse(this.json), (items, listNumber) =>
      wanted.includes(listNumber) ? { listNumber, items } : { listNumber },
    )
    const withDetails = withDetailsReplaced(carrying, ({ detail }) => {
      const number = referenceIn(detail)?.detailNumber
      return number && wanted.includes(number) ? { detailNumber: number, whole: this.details.get(number) } : detail
    })
    return JSON.stringify(withDetails)
  }

  /** The answer to it, with the lists that were left out of that. */
  unpack<Answer>(answer: Answer): Answer {
    return withNewDetails(this.lists.size > 0 ? this.withLists(answer, (items) => items) : answer) as Answer
  }

  private withLists(payload: unknown, replace: (items: unknown[] | undefined, number: number) => unknown): unknown {
    return withUnitsReplaced(payload, (units) => {
      if (Array.isArray(units)) return units as unknown
      const number = listReferenceSchema.safeParse(units).data?.listNumber
      return number === undefined ? units : replace(this.lists.get(number), number)
    })
  }
}
