import { SIDES, type BySide } from '../side'
import { formatPercent } from '../wording'
import { describePilots } from './pilot-skill'
import type { Forecast } from './results'

/** What a forecast assumed. */
export const describeMethod = (
  { pilots }: Pick<Forecast, 'pilots'>,
  names: BySide<string>,
  afterRound: number,
): string =>
  `The pilot’s skill is ${describePilots(pilots, names)}. It flies both sides to the end, from ${afterRound > 0 ? `after round ${afterRound}` : 'the set-up'}, with fresh dice each time, and spends the characters’ spells and charges. Whiskers and ranges are 95% intervals.`

/** One measure, with its figure under each forecast. */
export interface ComparedLine {
  readonly label: string
  readonly figures: readonly string[]
  readonly leads: boolean
}

/** Forecasts of one set-up side by side: first what matters to the party, then the rest. */
export function compareForecasts(
  forecasts: readonly Forecast[],
  names: BySide<string>,
): Record<'chief' | 'rest', ComparedLine[]> {
  const line = (label: string, figure: (forecast: Forecast) => string, leads = false): ComparedLine => ({
    label,
    figures: forecasts.map(figure),
    leads,
  })
  const deathsOf = (players: boolean): ComparedLine[] =>
    (forecasts[0]?.characters ?? []).flatMap(({ name, player }, index) =>
      player === players
        ? line(`${name} dies`, ({ characters }) => formatPercent(characters[index]?.chance.share ?? 0))
        : [],
    )
  const [party, aim] = [deathsOf(true), forecasts[0]?.goalMet?.aim]
  const anyDeath = line('A character dies', ({ chances }) => formatPercent(chances.anyCharacterDies.share), true)
  return {
    chief: [
      ...(party.length > 1 ? [anyDeath] : []),
      ...party,
      ...(aim ? [line(`Goal met: ${aim}`, ({ goalMet }) => formatPercent(goalMet?.chance.share ?? 0), true)] : []),
    ],
    rest: [
      line('Rounds, on average', ({ meanRounds }) => meanRounds.toFixed(1)),
      ...SIDES.map((side) =>
        line(`${names[side]} left, on average`, ({ meanSurvivors }) => meanSurvivors[side].toFixed(1)),
      ),
      ...deathsOf(false),
    ],
  }
}
