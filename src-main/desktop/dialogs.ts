import type { SavedPath } from '@shared/ipc/call'
import { dialog, type BrowserWindow, type FileFilter } from 'electron'
import { asFileName, saveFile } from '../files/save-file'

/** The path that the DM picks, or null. */
export async function askToOpen(window: BrowserWindow, filters: FileFilter[]): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, { filters, properties: ['openFile'] })
  return filePaths[0] ?? null
}

export interface FileToSave {
  /** Becomes the suggested file name. */
  readonly title: string
  readonly extension: string
  /** Such as "Fleet file". */
  readonly kind: string
  readonly contents: () => string | Uint8Array | Promise<string | Uint8Array>
}

/** Asks where, then writes atomically. A failed write throws, so a path always means a saved file. */
export async function askToSave(
  window: BrowserWindow,
  { title, extension, kind, contents }: FileToSave,
): Promise<SavedPath> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: `${asFileName(title)}.${extension}`,
    filters: [{ name: kind, extensions: [extension] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  })
  if (canceled) return null
  await saveFile(filePath, await contents())
  return filePath
}
