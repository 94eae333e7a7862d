// Telling a file that was given to the wrong import from one that is only faulty.
import { declaredKindOf, pointerTo, type FileKind } from '@shared/file-kinds'
import { InputError } from '@shared/input-error'
import type { Opened, Remark, RosterSource } from '@shared/roster/preview'
import { openSource } from '../roster/source'
import { readParty } from './read-party'

async function isRoster(source: RosterSource): Promise<boolean> {
  const opened = await openSource(source)
  return 'fleet' in opened || opened.roster.fleet !== null
}

async function isParty(source: RosterSource): Promise<boolean> {
  const { characters, problems } = await readParty(source)
  return characters.length > 0 && problems.length === 0
}

const READERS = { roster: isRoster, party: isParty }

function refusal(error: unknown): false {
  if (error instanceof InputError) return false
  throw error
}

/**
 * What a file is, if it is not of a kind `wanted` by the import that has refused it. Rosters and parties do not say
 * what they are, so one is known by being read without a fault.
 */
export async function otherKindOf(source: RosterSource, wanted: readonly FileKind[]): Promise<FileKind | undefined> {
  if ('pasted' in source) return undefined
  const declared = declaredKindOf(source.bytes)
  if (declared) return wanted.includes(declared) ? undefined : declared
  for (const kind of ['party', 'roster'] as const) {
    if (!wanted.includes(kind) && (await READERS[kind](source).catch(refusal))) return kind
  }
  return undefined
}

export const FORCES: readonly FileKind[] = ['fleet', 'army', 'roster']

/** Where a refused file belongs, if elsewhere. */
export async function pointerFor(source: RosterSource, wanted: readonly FileKind[]): Promise<Remark | undefined> {
  const kind = await otherKindOf(source, wanted)
  const belongsOn = kind === 'party' ? 'party' : kind && FORCES.includes(kind) ? 'fleets' : undefined
  return kind && { message: pointerTo(kind), ...(belongsOn && { belongsOn }) }
}

/** For a refused file: throws where it belongs, or else the refusal itself. */
export async function pointElsewhere(
  error: unknown,
  source: RosterSource,
  wanted: readonly FileKind[],
): Promise<never> {
  const pointer = error instanceof InputError ? await pointerFor(source, wanted) : undefined
  throw pointer ? new InputError(pointer.message) : error
}

/** As `openSource`. A faulty roster is still previewed, since other columns may mend it, with the pointer first. */
export async function openOrPoint(source: RosterSource, choices?: Parameters<typeof openSource>[1]): Promise<Opened> {
  const opened = await openSource(source, choices).catch((error: unknown) => pointElsewhere(error, source, FORCES))
  if (!('roster' in opened) || opened.roster.fleet) return opened
  const { roster } = opened
  const pointer = await pointerFor(source, FORCES)
  return pointer ? { ...opened, roster: { ...roster, problems: [pointer, ...roster.problems] } } : opened
}
