// Usage: package.ts [--dir]
// Packages for this platform into dist/. With --dir it leaves an unpacked folder instead of installers.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'electron-builder'
import { findElectron } from './electron-runtime'

const { folder, isOwnDownload } = findElectron()
// The installer tools come from the same place as Electron's own download, so they are out of reach when it is.
const dir = process.argv.includes('--dir') || !isOwnDownload
if (!isOwnDownload) console.log(`Packaging the Electron in ${folder}, as a folder without installers.`)

await build({
  dir,
  config: isOwnDownload
    ? {}
    : { electronDist: folder, electronVersion: readFileSync(join(folder, 'version'), 'utf8').trim() },
})
