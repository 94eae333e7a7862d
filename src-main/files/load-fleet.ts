import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { describeKind, type FileKind } from '@shared/file-kinds'
import type { Fleet } from '@shared/fleet/fleet'
import type { Unit } from '@shared/fleet/unit'
import { InputError, messageOf } from '@shared/input-error'
import { groupBy, itemAt } from '@shared/lists'
import { checkSize, describeRemark, type Remark, type RosterPreview, type RosterSource } from '@shared/roster/preview'
import { FORCES, otherKindOf } from '../party-import/kind-of-file'
import { openSource } from '../roster/source'

const MOST_LINES = 20
const MOST_ROWS_NAMED = 5

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'there is no permission to read it',
}

/** A file's name and bytes, unless it is past the size limit. */
export async function readWithinLimit(path: string): Promise<{ fileName: string; bytes: Buffer }> {
  try {
    checkSize((await stat(path)).size)
    return { fileName: basename(path), bytes: await readFile(path) }
  } catch (error) {
    throw new InputError(`${path}: ${FILE_FAULTS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}`)
  }
}

const abridged = (lines: readonly string[], most: number): string[] =>
  lines.length > most ? [...lines.slice(0, most), `and ${lines.length - most} more`] : [...lines]

export const linesAbout = (path: string, lines: readonly string[]): string[] =>
  abridged(lines, MOST_LINES).map((line) => `${path}: ${line}`)

/** For a file with problems. If it is of another kind, that is said first. */
export function refusalOf(
  path: string,
  problems: readonly Remark[],
  kind: FileKind | undefined,
  wanted: string,
): InputError {
  const lines = [...(kind ? [`${describeKind(kind)}, not ${wanted}`] : []), ...problems.map(describeRemark)]
  return new InputError(linesAbout(path, lines).join('\n'))
}

/** Any refusal names the file. */
export async function readFileWith<Read>(path: string, read: (source: RosterSource) => Promise<Read>): Promise<Read> {
  return read(await readWithinLimit(path)).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error
  })
}

/** What was left out of a roster, then what was filled in, with like rows on one line. */
function notesOn({ warnings, units, isPrinted }: RosterPreview): string[] {
  const filled = units.flatMap(({ row, borrowed, defaulted, estimated = [] }) => [
    ...(borrowed ? [{ row, note: `${borrowed.columns.join(', ')} taken from ${borrowed.from}` }] : []),
    ...(defaulted.length > 0 ? [{ row, note: `${defaulted.join(', ')} by default` }] : []),
    ...estimated.map((estimate) => ({ row, note: `estimated: ${estimate}` })),
  ])
  const alike = groupBy(filled, ({ note }) => note).map((group) => {
    const rows = abridged(
      group.map(({ row }) => String(row)),
      MOST_ROWS_NAMED,
    )
    return `${isPrinted ? 'line' : 'row'}${rows.length > 1 ? 's' : ''} ${rows.join(', ')}: ${itemAt(group, 0).note}`
  })
  return [...warnings.map(describeRemark), ...alike]
}

/**
 * Reads a fleet file or a roster, or throws an InputError that names the file, row and field.
 * `onNote` hears what a roster left out or had filled in.
 */
export async function loadFleet(
  path: string,
  onNote?: (note: string) => void,
  designs?: readonly Unit[],
): Promise<Fleet> {
  const [opened, source] = await readFileWith(
    path,
    async (file) => [await openSource(file, { designs }), file] as const,
  )
  if ('fleet' in opened) return opened.fleet

  const { fleet, problems } = opened.roster
  if (!fleet) throw refusalOf(path, problems, await otherKindOf(source, FORCES), 'a roster')
  for (const note of linesAbout(path, notesOn(opened.roster))) onNote?.(note)
  return fleet
}
