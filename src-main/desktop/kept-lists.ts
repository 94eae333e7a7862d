import { forceSchema } from '@shared/campaign/force'
import { sentFleetSchema } from '@shared/ipc/battle-calls'
import { listReferenceSchema, withUnitsReplaced, type ListReference, type ListsWanted } from '@shared/ipc/long-lists'
import { isPlainObject } from 'es-toolkit'
import { KeptDetails } from './kept-details'

/** Beyond those of the latest request and of the latest campaign. */
const MOST_SPARE = 2

export interface Received {
  readonly request: unknown
  /** An answer that holds a campaign, with numbers for the lists that it shares with the request. */
  readonly abridge: (answer: unknown) => unknown
}

/** As a force's units or else a fleet's. A faulty list is left as it came, for the request's own check to name the fault. */
const checked = (items: unknown[]): unknown[] =>
  forceSchema.shape.units.safeParse(items).data ?? sentFleetSchema.shape.units.safeParse(items).data ?? items

/** The long lists of units that the page has lately sent, and the details of its fight. */
export class KeptLists {
  private readonly lists = new Map<number, unknown>()
  private readonly details = new KeptDetails()
  private inCampaign: readonly number[] = []

  receive(sent: unknown): Received | ListsWanted {
    const detailed = this.details.receive(sent)
    if ('wanted' in detailed) return detailed
    const listed = this.receiveLists(detailed.request)
    return 'wanted' in listed
      ? listed
      : { ...listed, abridge: (answer) => this.details.numbered(listed.abridge(answer)) }
  }

  private receiveLists(sent: unknown): Received | ListsWanted {
    const wanted: number[] = []
    const numbers = new Map<unknown, number>()
    const request = withUnitsReplaced(sent, (units) => {
      const reference = Array.isArray(units) ? undefined : listReferenceSchema.safeParse(units).data
      if (!reference) return units
      const list = this.listFor(reference)
      if (list) numbers.set(list, reference.listNumber)
      else wanted.push(reference.listNumber)
      return list
    })
    if (wanted.length > 0) return { wanted }
    if (numbers.size > 0) this.keepOnly([...numbers.values()], isPlainObject(sent) && 'fleets' in sent)

    const referenceTo = (units: unknown): unknown => (numbers.has(units) ? { listNumber: numbers.get(units) } : units)
    // A bare campaign is one being opened, whose lists the page must get with their defaults filled in.
    const abridge = (answer: unknown): unknown =>
      isPlainObject(answer) && 'campaign' in answer ? withUnitsReplaced(answer, referenceTo) : answer
    return { request, abridge }
  }

  /** A request about some fleets must not push out the lists of the campaign, which the next one will need. */
  private keepOnly(inUse: readonly number[], isAboutFleets: boolean): void {
    if (!isAboutFleets) this.inCampaign = inUse
    const spare = [...this.lists.keys()].filter((one) => !inUse.includes(one) && !this.inCampaign.includes(one))
    for (const number of spare.slice(0, -MOST_SPARE)) this.lists.delete(number)
  }

  private listFor({ listNumber, items }: ListReference): unknown {
    const list = this.lists.get(listNumber) ?? (items && checked(items))
    // A Map keeps its order of insertion, so those in use are the last to go.
    this.lists.delete(listNumber)
    if (list) this.lists.set(listNumber, list)
    return list
  }
}
