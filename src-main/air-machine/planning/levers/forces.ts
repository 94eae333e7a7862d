import { isArmy } from '@shared/army/army'
import { DEFAULT_COMMAND, WEAPON_QUALITIES, type Command } from '@shared/fleet/command'
import type { Unit } from '@shared/fleet/unit'
import type { Proposal } from '@shared/plan/advice'
import { countOf } from '@shared/wording'
import { memoize } from 'es-toolkit'
import { tenthOf } from '../../../war-machine/arithmetic'
import { condensed } from '../../condense'
import { musterForce } from '../../muster'
import { rateRole } from '../../rate-role'
import type { Subject } from '../situation'
import { fewest } from './fewest'

const FORCES = [
  { force: 'crew', role: 'crew', who: 'crew' },
  { force: 'marines', role: 'marine', who: 'marines' },
] as const
const TROOPS = { force: 'marines', role: 'marine', who: 'troops' } as const
type Force = (typeof FORCES)[number] | typeof TROOPS

const DRILLS = [
  { tally: 'trainingWeeks', period: 'week', advice: (who: string) => `Train the ${who}` },
  { tally: 'leaderWeeks', period: 'week', advice: (who: string) => `Have the leader drill the ${who}` },
  { tally: 'monthsTogether', period: 'month', advice: (who: string) => `Keep the ${who} together` },
] as const

/** Longer than the book counts any drill for. */
const LONGEST_DRILL = 52
const MOST_LEVELS_GAINED = 10
const HIGHEST_LEVEL = 36
const UNARMOURED_AC = 9
const PLATE_AC = 3

function commands({ situation, fleet }: Subject, { force, role, who }: Force): Proposal[] {
  const command = fleet[force] ?? DEFAULT_COMMAND
  const { units } = condensed(fleet)
  const bfrWith = memoize(
    (changes: Partial<Command>): number =>
      rateRole({ ...fleet, units, [force]: { ...command, ...changes } }, role, situation.rules)?.bfr.value ?? 0,
    { getCacheKey: JSON.stringify },
  )
  const now = bfrWith({})
  const propose = (label: string, changes: Partial<Command>): Proposal => ({
    label: `${label}, for a BFR of ${bfrWith(changes)}`,
    amendment: { fleetId: fleet.id, set: { [force]: { ...command, ...changes } } },
  })
  // Every bonus is a tenth of the BFR, so they all rise together at each ten.
  const raisesBonuses = (changes: Partial<Command>): boolean => tenthOf(bfrWith(changes)) > tenthOf(now)

  const drills = DRILLS.flatMap(({ tally, period, advice }) => {
    const longer = (amount: number): Partial<Command> => ({ [tally]: command[tally] + amount })
    const best = bfrWith(longer(LONGEST_DRILL))
    if (best === now) return []
    const amounts = new Set([
      fewest(LONGEST_DRILL, (amount) => raisesBonuses(longer(amount))),
      fewest(LONGEST_DRILL, (amount) => bfrWith(longer(amount)) === best),
    ])
    return [...amounts].flatMap((amount) =>
      amount ? propose(`${advice(who)} ${countOf(amount, `more ${period}`)}`, longer(amount)) : [],
    )
  })

  const { leader } = command
  const ledAt = (gained: number): Partial<Command> => ({ leader: { ...leader, level: leader.level + gained } })
  const gained = fewest(Math.min(MOST_LEVELS_GAINED, HIGHEST_LEVEL - leader.level), (levels) =>
    raisesBonuses(ledAt(levels)),
  )
  const betterWeapons = WEAPON_QUALITIES.slice(WEAPON_QUALITIES.indexOf(command.weapons) + 1)
  return [
    ...drills,
    ...(gained ? [propose(`Have the ${who} led at level ${leader.level + gained}`, ledAt(gained))] : []),
    ...betterWeapons.map((weapons) => propose(`Give the ${who} ${weapons} weapons`, { weapons })),
    propose(`Give the ${who} a second weapon`, { secondWeapon: true }),
  ]
}

/** Armour counts only once it brings the force's mean AC to the book's threshold. */
function armour({ situation, fleet }: Subject, { role, who }: Force): Proposal[] {
  const armoured = (units: readonly Unit[], points: number): Unit[] =>
    units.map((unit) => ({
      ...unit,
      aboard: unit.aboard.map((group) =>
        group.role === role && group.ac > PLATE_AC ? { ...group, ac: Math.max(PLATE_AC, group.ac - points) } : group,
      ),
    }))
  const designs = condensed(fleet).units
  const bfrWith = (points: number): number =>
    rateRole({ ...fleet, units: armoured(designs, points) }, role, situation.rules)?.bfr.value ?? 0
  const now = bfrWith(0)
  const points = fewest(UNARMOURED_AC - PLATE_AC, (tried) => bfrWith(tried) > now)
  if (!points) return []
  const units = armoured(fleet.units, points)
  const label = `Better the armour of the ${who} by ${countOf(points, 'point')} of AC, for a BFR of ${bfrWith(points)}`
  return [{ label, amendment: { fleetId: fleet.id, units } }]
}

/** What raises the BFR of the crew, the marines or an army. A quick BR owes nothing to one. */
export function forces(subject: Subject): Proposal[] {
  const { fleet } = subject
  if (fleet.quick) return []
  const rated: readonly Force[] = isArmy(fleet) ? [TROOPS] : FORCES
  return rated
    .filter(({ role }) => musterForce(fleet.units, role).length > 0)
    .flatMap((force) => [...commands(subject, force), ...armour(subject, force)])
}
