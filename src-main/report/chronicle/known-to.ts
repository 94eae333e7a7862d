import type { Span } from '@shared/chronicle/span'
import { InputError } from '@shared/input-error'
import { countOf, formatNumber } from '@shared/wording'

type Header = Span['headers'][number]

/** How other fleets recover is not the players' to know. A rest that all shared tells only where their own stands. */
export function restAsTold({ summary, fleets }: Header, own?: Header['fleets'][number]): string {
  if (fleets.length <= 1) return summary
  if (!own) return 'Time passed.'
  return `${own.name} has ${formatNumber(own.hull)} hull and ${countOf(own.people, 'person', 'people')}.`
}

function ownRest(header: Header, fleetId: string | undefined): Header[] {
  const own = header.fleets.find(({ id }) => id === fleetId)
  return own ? [{ ...header, summary: restAsTold(header, own), fleets: [own] }] : []
}

/** The entries of a span that its readers may see. */
export function headersKnownTo({ headers, handout }: Span): Header[] {
  if (!handout) return headers
  const known = headers.flatMap((header) => (header.kind === 'rest' ? ownRest(header, handout.fleetId) : header))
  if (known.length === 0)
    throw new InputError('These entries tell only of other fleets’ rest, which a handout leaves out')
  return known
}
