import nodeModule from 'node:module'
import { join } from 'node:path'
import { app } from 'electron'

/** Electron's Node has this. The oldest that the command line runs on, whose types these are, does not. */
const { enableCompileCache } = nodeModule as { enableCompileCache?: (folder: string) => unknown }

/** Keeps the compiled form of every module loaded from now on, for the next launch. */
export function cacheCompiledCode(): void {
  // The cache goes by path, and an AppImage is mounted at a new one each time.
  if (!process.env.APPIMAGE) enableCompileCache?.(join(app.getPath('userData'), 'compiled-code'))
}
