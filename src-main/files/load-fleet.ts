import { readFile } from 'node:fs/promises'
import { parseFleet, type Fleet } from '@shared/fleet/fleet'
import { InputError, messageOf } from '@shared/input-error'

/** Reads the fleet in a file, or throws an InputError that names the file. */
export async function loadFleet(path: string): Promise<Fleet> {
  try {
    return parseFleet(JSON.parse(await readFile(path, 'utf8')))
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`)
  }
}
