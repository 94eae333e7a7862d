import scenarios from '@resources/scenarios.json'
import { setupSchema, type Scenario } from '@shared/skirmish/setup'
import { validate } from '@shared/validate'
import { catalogueEntry } from '../../catalogue/entries'

/** Each squadron in the file names a catalogue entry, and gives only the fields of its unit that differ. */
export const readyScenarios = (): Scenario[] =>
  scenarios.map(({ id, summary, squadrons, ...settings }) => ({
    id,
    summary,
    setup: validate(setupSchema, {
      seed: id,
      ...settings,
      squadrons: squadrons.map(({ entry, unit, ...squadron }) => ({
        ...squadron,
        unit: { ...catalogueEntry(entry).unit, ...unit },
      })),
    }),
  }))
