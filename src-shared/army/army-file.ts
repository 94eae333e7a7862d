// An army as it is saved and shared: a plain list of groups, each of which may name its company.
import { z } from 'zod'
import { commandSchema } from '../fleet/command'
import { FLEET_HEADER, fleetFileSchema, MOST_UNITS, type Fleet } from '../fleet/fleet'
import { groupSchema } from '../fleet/group'
import { artilleryOf, companySchema, vesselSchema, type Unit } from '../fleet/unit'
import { fleetWithoutIds } from '../fleet/without-ids'
import { InputError } from '../input-error'
import { groupBy, itemAt } from '../lists'
import { checkFormat, nameSchema, validateFile } from '../validate'
import { formatNumber } from '../wording'
import { bodiesOf, charactersWith, companiesOf, MAIN_BODY } from './company'
import { quickSchema } from './quick'

export const ARMY_HEADER = { format: 'skymarshal.army', version: 1 } as const

export const MOST_LISTED_GROUPS = 50_000

const fallen = z.int().min(0).optional()

const listedGroupSchema = groupSchema
  .omit({ role: true })
  .extend({ company: nameSchema.optional(), dead: fallen, wounded: fallen })
  .superRefine(({ count, dead = 0, wounded = 0 }, context) => {
    if (count >= 0 && dead + wounded > count)
      context.addIssue(`has ${dead + wounded} dead and wounded in a group of ${count}`)
  })
type ListedGroup = z.output<typeof listedGroupSchema>

/** What a company has beside its groups. */
const listedCompanySchema = z.strictObject({
  name: nameSchema,
  artillery: companySchema.shape.artillery.unwrap().optional(),
  weapons: companySchema.shape.weapons,
  characters: vesselSchema.shape.characters.unwrap().optional(),
  notes: companySchema.shape.notes,
})
type ListedCompany = z.output<typeof listedCompanySchema>

const armyFileSchema = fleetFileSchema
  .pick({ id: true, name: true, homePort: true, fatigue: true, notes: true })
  .extend({
    format: z.literal(ARMY_HEADER.format),
    version: z.literal(ARMY_HEADER.version),
    command: commandSchema.optional(),
    quick: quickSchema.optional(),
    groups: z.array(listedGroupSchema).max(MOST_LISTED_GROUPS),
    companies: z.array(listedCompanySchema).max(MOST_UNITS).optional(),
  })
export type ArmyFile = z.output<typeof armyFileSchema>

const companyOfGroup = ({ company = MAIN_BODY }: ListedGroup): string => company

function byName(companies: readonly ListedCompany[]): Map<string, ListedCompany> {
  const named = new Map<string, ListedCompany>()
  companies.forEach((company, index) => {
    if (named.has(company.name))
      throw new InputError(
        `${company.name} is listed twice among the companies, the second time as company ${index + 1}`,
      )
    named.set(company.name, company)
  })
  return named
}

/** Groups that name no company make up the main body. */
function armyOf({ format, version, command, groups, companies = [], ...details }: ArmyFile): Fleet {
  const listed = byName(companies)
  const members = new Map(groupBy(groups, companyOfGroup).map((alike) => [companyOfGroup(itemAt(alike, 0)), alike]))
  const units = [...new Set([...members.keys(), ...listed.keys()])].flatMap((name) => {
    const bodies = (members.get(name) ?? []).map(({ company, id, dead = 0, wounded = 0, ...group }) => ({
      group: { ...group, role: 'marine' as const },
      dead,
      wounded,
    }))
    return companiesOf(listed.get(name) ?? { name }, bodies)
  })
  if (units.length > MOST_UNITS) throw new InputError(`an army can have at most ${formatNumber(MOST_UNITS)} companies`)
  return { ...FLEET_HEADER, kind: 'army', ...details, ...(command && { marines: command }), units }
}

/** Checks the contents of an army file and fills in the defaults. */
export function parseArmy(value: unknown, options?: { abortEarly?: boolean }): Fleet {
  checkFormat(value, ARMY_HEADER.format, ARMY_HEADER.version)
  return armyOf(validateFile(armyFileSchema, value, options))
}

/** Gives "Pikes" for the first company of that name, and "Pikes 2" for the next. */
function namer(): (wanted: string) => string {
  const uses = new Map<string, number>()
  return (wanted) => {
    let name = wanted
    while (uses.has(name)) {
      const number = (uses.get(wanted) ?? 1) + 1
      uses.set(wanted, number)
      name = `${wanted.slice(0, 190)} ${number}`
    }
    uses.set(name, 1)
    return name
  }
}

export interface NamedCompany {
  readonly unit: Unit
  readonly name: string
}

/** Files tell companies apart by name. One of which nobody is left is not listed. */
export function namedCompanies(units: readonly Unit[]): NamedCompany[] {
  const nameOf = namer()
  return units.filter(({ count }) => count > 0).map((unit) => ({ unit, name: nameOf(unit.name) }))
}

/** The inverse of `parseArmy`. */
export function armyFileOf(army: Fleet): ArmyFile {
  const { format, version, kind, crew, marines, units, ...details } = fleetWithoutIds(army)
  const named = namedCompanies(units)
  const groups = named.flatMap(({ unit, name }) =>
    bodiesOf(unit).map(({ group: { role, ...group }, dead, wounded }) => ({
      ...(name !== MAIN_BODY && { company: name }),
      ...group,
      ...(dead > 0 && { dead }),
      ...(wounded > 0 && { wounded }),
    })),
  )
  const companies = named.flatMap(({ unit, name }) => {
    const [artillery, characters] = [artilleryOf(unit), charactersWith(unit)]
    const extras = {
      ...(artillery !== 'none' && { artillery }),
      ...(unit.weapons?.length && { weapons: unit.weapons }),
      ...(characters.length > 0 && { characters }),
      ...(unit.notes && { notes: unit.notes }),
    }
    return Object.keys(extras).length > 0 || unit.aboard.length === 0 ? [{ name, ...extras }] : []
  })
  return {
    ...ARMY_HEADER,
    ...details,
    ...(marines && { command: marines }),
    groups,
    ...(companies.length > 0 && { companies }),
  }
}
