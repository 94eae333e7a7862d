// The kinds of file that a DM brings, and where each goes in.
import { InputError } from './input-error'

const PLACES = {
  campaign: { noun: 'a campaign file', advice: 'Open it with Import on the Campaign screen' },
  fleet: { noun: 'a fleet file', advice: 'Open it with Open or import on the Fleets screen' },
  army: { noun: 'an army file', advice: 'Open it with Open or import on the Fleets screen' },
  roster: { noun: 'a roster', advice: 'Open it with Open or import on the Fleets screen' },
  party: { noun: 'a party’s file', advice: 'Drop it on the Party screen, or open it there' },
  image: { noun: 'an image', advice: 'To make it the map, drop it on the Map screen' },
  rules: { noun: 'a file of house rules', advice: 'Open it with Import on the Rules screen, under House rules' },
}
export type FileKind = keyof typeof PLACES

export const describeKind = (kind: FileKind): string => `this is ${PLACES[kind].noun}`

export const pointerTo = (kind: FileKind): string => `${describeKind(kind)}. ${PLACES[kind].advice}`

/** Enough of a file to tell what it says it is. */
export const OPENING_BYTES = 65_536

const IMAGE = /^(?:\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s
const FORMAT = /"format"\s*:\s*"skymarshal\.(\w+)"/
const OWN_FORMATS = ['campaign', 'fleet', 'army', 'rules'] as const

/** What an image or one of our own files says it is, whatever its name, in UTF-8 or UTF-16. */
export function declaredKindOf(bytes: Uint8Array): FileKind | undefined {
  const opening = Array.from(bytes.subarray(0, OPENING_BYTES), (byte) => String.fromCharCode(byte)).join('')
  if (IMAGE.test(opening)) return 'image'
  const [, format] = FORMAT.exec(opening.replaceAll('\0', '')) ?? []
  return OWN_FORMATS.find((kind) => kind === format)
}

/** Only these outgrow the limit on rosters and parties, and their place is of more use to know than their size. */
export function refuseCampaignOrImage(opening: Uint8Array): void {
  const kind = declaredKindOf(opening)
  if (kind === 'campaign' || kind === 'image') throw new InputError(pointerTo(kind))
}
