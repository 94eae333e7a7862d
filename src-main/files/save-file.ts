import { InputError, messageOf } from '@shared/input-error'
import writeFileAtomic from 'write-file-atomic'

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'the folder is read-only',
  EPERM: 'the folder is read-only',
  ENOENT: 'the folder does not exist',
  ENOTDIR: 'the folder does not exist',
  EISDIR: 'that is a folder',
}

export const notSaved = (path: string, error: unknown): InputError =>
  new InputError(`${path} was not saved: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)}`)

/** Writes the whole file or, if that fails, leaves what was there. */
export async function saveFile(path: string, contents: string | Uint8Array): Promise<void> {
  try {
    await writeFileAtomic(path, Buffer.from(contents))
  } catch (error) {
    throw notSaved(path, error)
  }
}

/** A title as a file name that every system takes: short, and without reserved characters. */
export const asFileName = (title: string): string =>
  title
    .replace(/[\p{Cc}<>:"/\\|?*]+/gu, ' ')
    .slice(0, 60)
    .toWellFormed()
    .trim() || 'Untitled'
