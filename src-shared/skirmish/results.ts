import type { Chance } from '../chance'
import type { BySide, Side } from '../side'
import type { PilotSkill } from './pilot-skill'
import type { Rules } from './rules'

/** One side's strength at one moment. */
export interface Tally {
  readonly flyers: number
  /** Airborne and willing. */
  readonly fighting: number
  /** Not destroyed or surrendered. */
  readonly surviving: number
  readonly fatigued: number
  /** Hit points and hull points of the flyers themselves. */
  readonly hp: number
  readonly fullHp: number
  /** Riders, characters and groups on their feet. */
  readonly people: number
}

export interface Forecast {
  readonly rules: Rules
  readonly pilots: BySide<PilotSkill>
  /** Fights finished so far, of those asked for. */
  readonly runs: number
  readonly runsWanted: number
  readonly a: number
  readonly b: number
  readonly undecided: number
  /** Fights that cost the life of at least one player character, not counting those already dead. */
  readonly anyCharacterDies: number
  /** For a skirmish with a goal: the fights in which it was met. */
  readonly goalMet?: { readonly side: Side; readonly aim: string; readonly fights: number; readonly chance: Chance }
  readonly chances: Record<Side | 'undecided' | 'anyCharacterDies', Chance>
  /** `rounds[n]` fights ended after round n. */
  readonly rounds: readonly number[]
  readonly meanRounds: number
  /** `survivors.a[n]` fights left side a with n flyers neither destroyed nor surrendered. */
  readonly survivors: BySide<readonly number[]>
  readonly meanSurvivors: BySide<number>
  readonly characters: readonly {
    name: string
    side: Side
    player: boolean
    alreadyDead: boolean
    deaths: number
    chance: Chance
  }[]
}
