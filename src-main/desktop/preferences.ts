import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { z } from 'zod'
import { saveFile } from '../files/save-file'

export const THEMES = ['system', 'light', 'dark'] as const

const preferencesSchema = z.object({
  theme: z.enum(THEMES).default('system'),
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  maximised: z.boolean().default(false),
})
export type Preferences = z.output<typeof preferencesSchema>

const path = (): string => join(app.getPath('userData'), 'preferences.json')

/** Nothing here is precious, so a missing or damaged file just gives the defaults. */
export function loadPreferences(): Preferences {
  try {
    return preferencesSchema.parse(JSON.parse(readFileSync(path(), 'utf8')))
  } catch {
    return preferencesSchema.parse({})
  }
}

export const savePreferences = (preferences: Preferences): Promise<void> =>
  saveFile(path(), JSON.stringify(preferences))
