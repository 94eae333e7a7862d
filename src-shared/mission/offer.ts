// Missions as they are offered to the DM.
import type { Chance } from '../chance'
import type { Side } from '../side'
import type { PilotSkill } from '../skirmish/pilot-skill'
import type { MissionKind } from './kinds'
import type { Escort, MissionFact, MissionOdds } from './stored'

/** One unit of the foe's roster, and how many of it are in the opposition. */
export interface EscortChoice extends Escort {
  readonly name: string
  readonly most: number
}

export interface MissionOffer {
  readonly kind: MissionKind
  /** Such as "Take the flagship". */
  readonly call: string
  /** Such as "Take or destroy the Sturmkondor". */
  readonly goal: string
  readonly odds: MissionOdds
  readonly onSuccess: MissionFact['modifiers']
  /** What else success costs the foe, such as "1 ballista"; or empty. */
  readonly foeLoses: string
  readonly onFailure: MissionFact['modifiers']
  readonly target: string
  readonly targets: readonly { readonly key: string; readonly name: string }[]
  readonly roster: readonly EscortChoice[]
  /** Such as "the Sturmkondor and 2 × Waffenadler". */
  readonly opposition: string
  /** That a guard must last, or that a tower or a gate must be taken in. */
  readonly rounds?: number
  /** The archers on a tower or a gatehouse. */
  readonly guards?: number
  /** The enemy's. */
  readonly pilot: PilotSkill
  readonly shown: boolean
}

/** The party's fleet is in no battle, and these could take it along. */
export interface AbsentParty {
  readonly fleetId: string
  readonly hosts: readonly { readonly id: string; readonly name: string }[]
}

export type MissionBoard =
  | { readonly side: null; readonly advice: string; readonly absent?: AbsentParty }
  | { readonly side: Side; readonly offers: readonly MissionOffer[] }

export interface MissionForecast {
  readonly runs: number
  readonly runsWanted: number
  readonly success: Chance
  readonly anyCharacterDies: Chance
}

export interface SizedOpposition {
  readonly escort: Escort[]
  /** The share of its trial fights that succeeded. */
  readonly success: number
}
