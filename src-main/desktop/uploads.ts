// A file goes to the page and back as base64, since the page names no paths.
import { open } from 'node:fs/promises'
import { basename } from 'node:path'
import { declaredKindOf, OPENING_BYTES, pointerTo, type FileKind } from '@shared/file-kinds'
import { InputError } from '@shared/input-error'
import type { Upload } from '@shared/ipc/fleet-calls'
import type { RosterSource } from '@shared/roster/preview'
import { readWithinLimit } from '../files/load-fleet'
import { pointerFor } from '../party-import/kind-of-file'

async function openingOf(path: string): Promise<Uint8Array> {
  const file = await open(path)
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(OPENING_BYTES))
    return buffer.subarray(0, bytesRead)
  } finally {
    await file.close()
  }
}

/** Of a file too large to be a roster or a party, only the opening is looked at. */
async function pointerForFile(path: string, wanted: readonly FileKind[]): Promise<string | undefined> {
  const declared = declaredKindOf(await openingOf(path))
  if (declared) return wanted.includes(declared) ? undefined : pointerTo(declared)
  return (await pointerFor(await readWithinLimit(path), wanted))?.message
}

/** For a refused file: throws where it belongs, or else the refusal itself. */
export async function pointFileElsewhere(error: unknown, path: string, wanted: readonly FileKind[]): Promise<never> {
  const pointer = error instanceof InputError && (await pointerForFile(path, wanted).catch(() => undefined))
  throw pointer ? new InputError(`${basename(path)}: ${pointer}`) : error
}

export async function uploadAt(path: string): Promise<Upload> {
  const { fileName, bytes } = await readWithinLimit(path).catch((error: unknown) =>
    pointFileElsewhere(error, path, ['fleet', 'army', 'rules']),
  )
  return { fileName, base64: bytes.toString('base64') }
}

export const sourceOf = (upload: Upload): RosterSource =>
  'pasted' in upload ? upload : { fileName: upload.fileName, bytes: Buffer.from(upload.base64, 'base64') }
