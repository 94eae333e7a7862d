import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** An empty folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'skymarshal-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

export function scratchFile(name, contents) {
  const path = join(scratchFolder(), name)
  writeFileSync(path, contents)
  return path
}
