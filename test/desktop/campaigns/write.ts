import { execFileSync } from 'node:child_process'
import { join } from 'node:path'

/**
 * Runs one of the scripts beside this one, and gives the path of the campaign that it wrote into `folder`. That takes
 * tsx, since Playwright's loader cannot import the rules' JSON.
 */
export function writeCampaign(name, folder) {
  const path = join(folder, `${name}.json`)
  execFileSync(process.execPath, ['--import=tsx', join(import.meta.dirname, `${name}.ts`), path])
  return path
}
