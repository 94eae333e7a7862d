import { READ } from '@shared/fleet/figures'
import { groupSchema, ROLES, type Group, type Role } from '@shared/fleet/group'
import { sumOf } from '@shared/lists'
import type { Field } from '@shared/roster/fields'
import type { Row } from './row'

interface RoleColumns {
  readonly name: string
  readonly heads: Field
  readonly level: Field
  readonly officers?: { readonly name: string; readonly heads: Field; readonly level: Field }
}

const ROLE_COLUMNS: Record<Role, RoleColumns> = {
  handler: { name: 'Handlers', heads: 'handlers', level: 'handlerLevel' },
  crew: {
    name: 'Crew',
    heads: 'crew',
    level: 'crewLevel',
    officers: { name: 'Officers', heads: 'crewOfficers', level: 'crewOfficerLevel' },
  },
  marine: {
    name: 'Marines',
    heads: 'marines',
    level: 'marineLevel',
    officers: { name: 'Marine officers', heads: 'marineOfficers', level: 'marineOfficerLevel' },
  },
}

const PLAIN_GROUP = groupSchema.parse({ name: 'Crew', role: 'crew', count: 0 })

const headsIn = (groups: readonly Group[]): number => sumOf(groups, ({ count }) => count)

export interface People {
  readonly aboard: Group[]
  /** The absent columns that the design filled. */
  readonly borrowed: Field[]
  readonly lacksLevels: boolean
}

/** The head counts of a unit's row as groups. Crew includes the handlers, and each force includes its officers. */
export function readPeople(row: Row, designed: readonly Group[]): People {
  const given = (field: Field): number | undefined =>
    row.hasColumn(field) ? (row.read(field, READ.heads) ?? 0) : undefined
  const designedAs = (role: Role): Group[] => designed.filter((group) => group.role === role)

  const complement = given('crew')
  const handlers = given('handlers') ?? Math.min(headsIn(designedAs('handler')), complement ?? Infinity)
  if (row.isFilled('crew') && !row.isFaulty && handlers > (complement ?? 0)) {
    row.refuse(`Crew includes the handlers, so ${complement ?? 0} is too few for ${handlers} of them`, 'crew')
  }
  const heads: Record<Role, number | undefined> = {
    handler: row.hasColumn('handlers') || handlers < headsIn(designedAs('handler')) ? handlers : undefined,
    crew: complement === undefined ? undefined : Math.max(0, complement - handlers),
    marine: given('marines'),
  }

  const commonLevel = row.read('level', READ.level)
  const forces = ROLES.map((role) => {
    const columns = ROLE_COLUMNS[role]
    const level = row.read(columns.level, READ.level) ?? commonLevel
    const officerLevel = columns.officers && row.read(columns.officers.level, READ.level)
    const officers = columns.officers && given(columns.officers.heads)
    const isDesigned = heads[role] === undefined && officers === undefined
    const groups = isDesigned
      ? designedAs(role)
      : plainGroups(row, role, heads[role] ?? headsIn(designedAs(role)), officers ?? 0)
    const levelOf = ({ officer }: Group): number | undefined =>
      officer ? (officerLevel ?? (isDesigned ? undefined : level)) : level
    return {
      groups: groups.map((group) => ({ ...group, level: levelOf(group) ?? group.level })),
      borrowed: !row.hasColumn(columns.heads) && groups.length > 0 ? [columns.heads] : [],
      lacksLevels: !isDesigned && groups.some((group) => levelOf(group) === undefined),
    }
  })
  return {
    aboard: forces.flatMap(({ groups }) => groups),
    borrowed: forces.flatMap(({ borrowed }) => borrowed),
    lacksLevels: forces.some(({ lacksLevels }) => lacksLevels),
  }
}

function plainGroups(row: Row, role: Role, heads: number, officers: number): Group[] {
  const columns = ROLE_COLUMNS[role]
  if (officers > heads && !row.isFaulty) {
    row.refuse(
      `officers count among the ${heads} fighting ${columns.name.toLowerCase()}, so ${officers} is too many`,
      columns.officers?.heads,
    )
  }
  return [
    { ...PLAIN_GROUP, name: columns.name, role, count: heads - officers },
    { ...PLAIN_GROUP, name: columns.officers?.name ?? '', role, count: officers, officer: true },
  ].filter(({ count }) => count > 0)
}
