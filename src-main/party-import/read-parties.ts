import type { Character } from '@shared/fleet/character'
import { InputError } from '@shared/input-error'
import { plain, quoted } from '@shared/notation/text'
import type { PartyReading } from '@shared/party/reading'
import { describeRemark, type Remark, type RosterSource } from '@shared/roster/preview'
import { pointerFor } from './kind-of-file'
import { readParty } from './read-party'

/** A file that is unfit as a whole is one problem among the rest. */
async function readOrRefuse(source: RosterSource): Promise<PartyReading> {
  try {
    return await readParty(source)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { characters: [], problems: [{ message: error.message }], warnings: [] }
  }
}

/** A file that belongs elsewhere has that for its only problem. */
async function readOrPoint(source: RosterSource): Promise<PartyReading> {
  const reading = await readOrRefuse(source)
  const pointer = reading.problems.length > 0 && (await pointerFor(source, ['party']))
  return pointer ? { characters: [], problems: [pointer], warnings: [] } : reading
}

/** Reads several files as one party, as Foundry exports each actor to a file of its own. Remarks then name their file. */
export async function readParties(sources: readonly RosterSource[]): Promise<PartyReading> {
  const [characters, problems, warnings]: [Character[], Remark[], Remark[]] = [[], [], []]
  for (const source of sources) {
    const reading = await readOrPoint(source)
    const placed = (remark: Remark): Remark =>
      sources.length > 1 && 'fileName' in source
        ? { message: `in ${source.fileName}, ${describeRemark(remark)}` }
        : remark
    const earlier = new Set(characters.map(({ name }) => plain(name)))
    const repeats = reading.characters
      .filter(({ name }) => earlier.has(plain(name)))
      .map(({ name }) => ({ message: `${quoted(name)} is in another of these files too` }))
    characters.push(...reading.characters)
    problems.push(...[...reading.problems, ...repeats].map(placed))
    warnings.push(...reading.warnings.map(placed))
  }
  return { characters, problems, warnings }
}
