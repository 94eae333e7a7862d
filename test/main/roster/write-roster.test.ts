import { rateFleet } from '@main/air-machine/fleet-rating'
import { openSource } from '@main/roster/source'
import { rosterCsv, rosterXlsx } from '@main/roster/write-roster'
import { houseRulesSchema } from '@shared/battle/house-rules'
import { COMMAND_PRESETS } from '@shared/fleet/command-presets'
import { FATIGUES } from '@shared/fleet/fleet'
import fc from 'fast-check'
import { readSheet } from 'read-excel-file/node'
import { describe, expect, it } from 'vitest'
import { arbitraryUnits, awkwardName } from '../../support/arbitrary-units'
import { caseFleet, creature, fleetOf, ship } from '../../support/cases'

const rate = (fleet) => rateFleet(fleet, houseRulesSchema.parse({}))
const command = fc.option(fc.constantFrom(...COMMAND_PRESETS.map((preset) => preset.command)), { nil: undefined })

describe.each([
  ['csv', async (fleet) => Buffer.from(await rosterCsv(fleet)), 50],
  ['csv', async (fleet) => Buffer.from(await rosterCsv(fleet, ';')), 50],
  ['xlsx', rosterXlsx, 10],
])('export as %s, then import', (extension, write, numRuns) => {
  const reimport = async (fleet) => (await openSource({ fileName: `a.${extension}`, bytes: await write(fleet) })).roster

  it('keeps a character’s THAC0, spells and items', async () => {
    const spells = [{ spell: 'web' }, { spell: 'web' }, { spell: 'fire-ball', cast: true }]
    const items = [{ name: 'Potion of healing', charges: 0 }, { name: 'Lucky coin' }]
    const characters = [{ name: 'Zandra', class: 'magic-user', level: 5, thac0: 18, spells, items }]
    const { fleet } = await reimport(fleetOf([ship({ vessels: [{ characters }] })]))
    expect(fleet.units[0].vessels[0].characters).toEqual(characters)
  })

  it.each(['alphatian-squadron', 'heldannic-wing', 'thyatian-air-fleet', 'dragon-flight', 'published-490'])(
    'gives back %s',
    async (name) => {
      const { fleet, warnings } = await reimport(caseFleet(name))
      expect(warnings).toEqual([])
      expect(fleet).toMatchObject(caseFleet(name))
      expect(rate(fleet)).toEqual(rate(caseFleet(name)))
    },
  )

  it('keeps the rating, fatigue, names and harm of any fleet', () =>
    fc.assert(
      fc.asyncProperty(
        arbitraryUnits,
        command,
        command,
        fc.constantFrom(...FATIGUES),
        async (units, crew, marines, fatigue) => {
          const original = fleetOf([...units, creature()], { crew, marines, fatigue })
          const { fleet, problems } = await reimport(original)
          const kept = ({ name, mf, quality, vessels }) => ({ name, mf, quality, vessels })
          expect(problems).toEqual([])
          expect(rate(fleet)).toEqual(rate(original))
          expect([fleet.fatigue, fleet.units.map(kept)]).toEqual([fatigue, original.units.map(kept)])
        },
      ),
      { numRuns },
    ))

  it("keeps the fleet's own name", () =>
    fc.assert(
      fc.asyncProperty(
        awkwardName.filter((name) => name !== '-'),
        async (name) => (await reimport(fleetOf([ship()], { name }))).fleet.name === name,
      ),
      { numRuns: 12 },
    ))
})

describe('in a spreadsheet', () => {
  const fleet = fleetOf([ship({ name: '=SUM(A1)', ac: -3, mf: '1/2' })])

  it('CSV guards a formula and a fraction, but not a negative number', async () =>
    expect(await rosterCsv(fleet)).toContain(`ship,"'=SUM(A1)",1,100,,-3,120,MF 1/2,`))

  it('XLSX holds a formula as text', async () =>
    expect((await readSheet(Buffer.from(await rosterXlsx(fleet)))).at(-1).slice(0, 3)).toEqual(['ship', '=SUM(A1)', 1]))
})
