import type { Character } from '@shared/fleet/character'
import { describeRemark } from '@shared/roster/preview'
import { otherKindOf } from '../party-import/kind-of-file'
import { readParty } from '../party-import/read-party'
import { linesAbout, readFileWith, refusalOf } from './load-fleet'

/** Reads a party, or throws an InputError that names the file and line. `onNote` hears what was left out. */
export async function loadParty(path: string, onNote: (note: string) => void): Promise<readonly Character[]> {
  const [reading, source] = await readFileWith(path, async (file) => [await readParty(file), file] as const)
  const { characters, problems, warnings } = reading
  if (problems.length > 0) throw refusalOf(path, problems, await otherKindOf(source, ['party']), 'a party')
  for (const note of linesAbout(path, warnings.map(describeRemark))) onNote(note)
  return characters
}
