import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { z } from 'zod'
import { rememberedPlaceSchema } from './players/displays'

export const THEMES = ['system', 'light', 'dark'] as const
export const CSV_STYLES = ['system', 'commas', 'semicolons'] as const

const preferencesSchema = z.object({
  theme: z.enum(THEMES).default('system'),
  csvStyle: z.enum(CSV_STYLES).default('system'),
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  maximised: z.boolean().default(false),
  /** Where the DM last opened or saved a file. */
  folder: z.string().optional(),
  playersPlace: rememberedPlaceSchema.optional(),
  isPlayersScreenHeld: z.boolean().default(false),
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

/** Synchronous, because Windows waits for nothing when it shuts down. A failure keeps the old preferences. */
export function updatePreferences(changes: Partial<Preferences>): void {
  const draft = `${path()}.new`
  try {
    writeFileSync(draft, JSON.stringify({ ...loadPreferences(), ...changes }))
    renameSync(draft, path())
  } catch (error) {
    console.error(error)
  }
}
