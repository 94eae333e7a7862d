import { existsSync } from 'node:fs'
import type { HouseRules } from '@shared/battle/house-rules'
import { formatChance } from '@shared/chance'
import { asFlying, type Unit } from '@shared/fleet/unit'
import { unitWithoutIds } from '@shared/fleet/without-ids'
import { skirmishRulesOf } from '@shared/house-rules/own-rules'
import { InputError } from '@shared/input-error'
import { SIDES, type BySide, type Side } from '@shared/side'
import { charactersIn, sideOf } from '@shared/skirmish/characters'
import type { SkirmishStep } from '@shared/skirmish/events'
import { describePilots, PILOT_SKILLS, type PilotSkill } from '@shared/skirmish/pilot-skill'
import type { Forecast } from '@shared/skirmish/results'
import { MOST_FLYERS, MOST_RUNS, RULES, type Rules } from '@shared/skirmish/rules'
import { setupSchema, type Setup, type Squadron } from '@shared/skirmish/setup'
import { validate } from '@shared/validate'
import { countOf, formatList, formatNumber, midSentence } from '@shared/wording'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { partition } from 'es-toolkit'
import { finderOf } from '../catalogue/names'
import { entryNamed, listingsWith } from '../catalogue/search'
import { loadFleet } from '../files/load-fleet'
import { accountOf } from '../skirmish/account/account'
import { plainTextOf } from '../skirmish/account/plain-text'
import { compareRules, forecast, WORK_WORTH_A_THREAD, workOf } from '../skirmish/forecast'
import { describeOutcome } from '../skirmish/narration'
import { tallyOf } from '../skirmish/results'
import { readyScenarios } from '../skirmish/setup/scenarios'
import { pilotedRounds, startSkirmish } from '../skirmish/skirmish'
import { runHere } from '../workers/tasks'
import { PARTY_HELP } from './party'
import { withParty } from './party-aboard'
import { houseRuleOption, loadRules, RULES_FILE_HELP } from './rules-options'
import { freshSeed, JSON_FLAG, noteOn, print, SEED_FLAG, wholeNumber, type Terminal } from './terminal'

const RUNS_TO_COMPARE = 1000

/** `--rules` names a flight system or a rules file, and can be given once for each. */
interface ChosenRules {
  system?: Rules
  file?: string
}

interface Flags {
  a?: string
  b?: string
  scenario?: string
  party?: string
  rules?: ChosenRules
  houseRule?: Partial<HouseRules>
  pilots?: BySide<PilotSkill>
  seed?: string
  altitude?: number
  separation?: number
  ceiling?: number
  wind?: number
  runs?: number
  compare?: boolean
  json?: boolean
}

function addRules(text: string, before: ChosenRules = {}): ChosenRules {
  const system = RULES.find((one) => one === text)
  if (system) return { ...before, system }
  if (/[./\\]/.test(text) || existsSync(text)) return { ...before, file: text }
  throw new InvalidArgumentError(`Give one of ${RULES.join(', ')}, or a rules file.`)
}

/** Reads "ace,regular", or one skill for both sides. */
function readPilots(text: string): BySide<PilotSkill> {
  const words = text
    .toLowerCase()
    .trim()
    .split(/\s*[,;]\s*|\s+/)
  const [a, b] = [words[0], words.at(-1)].map((word) => PILOT_SKILLS.find((skill) => skill === word))
  if (a && b && words.length <= SIDES.length) return { a, b }
  throw new InvalidArgumentError(
    `Give side A’s skill and side B’s, as in ace,regular, or one for both. The skills are ${formatList(PILOT_SKILLS)}.`,
  )
}

/** Reads "4 griffons, 1 pegasus and a roc". A comma before three digits is part of a number. */
function squadronsOf(side: Side, text: string, designs: readonly Unit[]): Squadron[] {
  const findDesign = finderOf(listingsWith(designs).slice(0, designs.length))
  const parts = text.split(/,(?!\d{3}\b)|[;+]|\s+and\s+/i).filter((part) => part.trim() !== '')
  if (parts.length === 0) throw new InputError(`--${side}: name at least one flyer, such as "4 griffon"`)
  return parts.map((part) => {
    const [, figure = '1', name = ''] = /^\s*(?:(-?[\d.,]+)\s*(?:[x×]\s+)?|an?\s+)?(.*?)\s*$/is.exec(part) ?? []
    const count = Number(figure.replaceAll(',', ''))
    try {
      if (!Number.isInteger(count) || count < 1 || count > MOST_FLYERS) {
        throw new InputError(`the count must be a whole number from 1 to ${formatNumber(MOST_FLYERS)}, not ${figure}`)
      }
      if (name === '') throw new InputError(`say what there are ${figure} of, such as "${figure} griffon"`)
      return { side, unit: { ...(findDesign(name) ?? entryNamed(name)).unit, count } }
    } catch (error) {
      throw error instanceof InputError ? new InputError(`--${side}: ${error.message}`) : error
    }
  })
}

/** A side is named flyer by flyer, or is all that a file holds. */
async function sideFrom(side: Side, text: string, designs: readonly Unit[], terminal: Terminal): Promise<Squadron[]> {
  if (!/\.(?:json|txt|md|[ct]sv|xls[xm])$/i.test(text)) return squadronsOf(side, text, designs)
  const { units } = await loadFleet(text, noteOn(terminal), designs)
  return units.filter(({ count }) => count > 0).map((unit) => ({ side, unit: asFlying(unitWithoutIds(unit)) }))
}

async function sidesOf(
  { a, b, scenario }: Flags,
  designs: readonly Unit[],
  terminal: Terminal,
): Promise<Partial<Setup>> {
  if (scenario !== undefined) {
    const scenarios = readyScenarios()
    const ready = scenarios.find(({ id }) => id === scenario)
    if (ready) return ready.setup
    throw new InputError(
      `--scenario: there is no "${scenario}"; choose from ${scenarios.map(({ id }) => id).join(', ')}`,
    )
  }
  if (a === undefined || b === undefined) {
    throw new InputError('give both sides, as in --a "4 griffon" --b "2 wyvern", or a --scenario')
  }
  return { squadrons: [...(await sideFrom('a', a, designs, terminal)), ...(await sideFrom('b', b, designs, terminal))] }
}

async function setupOf(terminal: Terminal, flags: Flags): Promise<Setup> {
  const {
    a,
    b,
    scenario,
    party,
    rules: { system, file } = {},
    houseRule,
    runs,
    compare,
    json,
    seed = freshSeed(),
    ...settings
  } = flags
  if (compare && system) throw new InputError('--compare flies all four systems, so --rules cannot name one')
  const own = await loadRules({ rules: file, houseRule })
  const setup = validate(setupSchema, {
    ...(await sidesOf(flags, own.designs, terminal)),
    ...settings,
    ...skirmishRulesOf(own),
    rules: system,
    seed,
  })
  return party === undefined ? setup : withParty(setup, party, terminal)
}

function describeForecast({ sideNames }: Setup, result: Forecast): string {
  const { goalMet } = result
  const [players, others] = partition(result.characters, ({ player }) => player)
  const dies = ({ name, chance }: Forecast['characters'][number]): string => `${name} dies: ${formatChance(chance)}`
  const figuresOf = (side: Side): string =>
    `${formatChance(result.chances[side])}; mean survivors ${formatNumber(result.meanSurvivors[side])}`
  const undecided = formatChance(result.chances.undecided)
  return [
    `${countOf(result.runs, 'fight')} under ${result.rules}, lasting ${formatNumber(result.meanRounds)} rounds on average; 95% intervals in brackets`,
    ...(players.length > 1 ? [`  A character dies: ${formatChance(result.chances.anyCharacterDies)}`] : []),
    ...players.map((one) => `${players.length > 1 ? '    ' : '  '}${dies(one)}`),
    ...(goalMet ? [`  Goal met (${goalMet.aim}): ${formatChance(goalMet.chance)}`] : []),
    // Where there is a goal, victory is the lesser matter of who is left.
    ...(goalMet
      ? [
          '  Chance of holding the sky:',
          ...SIDES.map((side) => `    ${sideNames[side]}: ${figuresOf(side)}`),
          `    Neither side: ${undecided}`,
        ]
      : [
          ...SIDES.map((side) => `  Victory for ${midSentence(sideNames[side])}: ${figuresOf(side)}`),
          `  Undecided: ${undecided}`,
        ]),
    ...others.map((one) => `  ${dies(one)}`),
    `  Pilot’s skill: ${describePilots(result.pilots, sideNames)}`,
  ].join('\n')
}

const describeRound = ({ state, events }: SkirmishStep): string[] => [
  `Round ${state.round}`,
  ...plainTextOf(accountOf({ state, events: events.filter(({ kind }) => kind !== 'end') })),
]

function playOnce(terminal: Terminal, flags: Flags, setup: Setup): void {
  const start = startSkirmish(setup)
  const steps = [...pilotedRounds(start, { partyToPilot: true })]
  const state = steps.at(-1)?.state ?? start
  const { rules, pilots, seed, sideNames } = setup
  const tally = tallyOf(state)
  const characters = charactersIn(state).map(({ flyer, fighter }) => ({
    name: fighter.figures.name,
    side: sideOf(flyer, fighter),
    player: fighter.figures.player,
    hp: fighter.hp,
    fullHp: fighter.fullHp,
  }))
  const result = {
    winner: state.outcome?.winner ?? null,
    ...(state.outcome?.goal && { goal: state.outcome.goal }),
    rounds: state.round,
    rules,
    pilots,
    seed,
    tally,
    characters,
    events: steps.flatMap(({ events }) => events),
  }
  print(terminal, flags, result, () =>
    [
      ...steps.flatMap(describeRound),
      '',
      `${describeOutcome(state)} (seed ${seed}).`,
      ...SIDES.map((side) => {
        const { flyers, surviving, fighting } = tally[side]
        return `  ${sideNames[side]}: ${surviving} of ${flyers} surviving, ${fighting} still fighting`
      }),
      ...characters.map(({ name, hp, fullHp }) => `  ${name}: ${hp === 0 ? 'dead' : `${hp} of ${fullHp} hp`}`),
    ].join('\n'),
  )
}

async function run(terminal: Terminal, flags: Flags): Promise<void> {
  const setup = await setupOf(terminal, flags)
  const { seed } = setup
  if (flags.compare) {
    const forecasts = await compareRules(setup, flags.runs ?? RUNS_TO_COMPARE, terminal)
    const inWords = (): string => [...forecasts.map((each) => describeForecast(setup, each)), `Seed ${seed}`].join('\n')
    print(terminal, flags, { seed, forecasts }, inWords)
  } else if (flags.runs !== undefined) {
    const start = startSkirmish(setup)
    const workers = flags.runs * workOf(start) < WORK_WORTH_A_THREAD ? runHere : terminal.workers
    const result = await forecast(start, flags.runs, { workers })
    print(terminal, flags, { ...result, seed }, () => `${describeForecast(setup, result)}\nSeed ${seed}`)
  } else playOnce(terminal, flags, setup)
}

export function addSkirmishCommand(program: Command, terminal: Terminal): void {
  const feet = wholeNumber(0, 100_000)
  program
    .command('skirmish')
    .description('fly a skirmish by the automatic pilot, or forecast one')
    .option(
      '--a <flyers>',
      'one side, from the catalogue: "4 griffon" or "2 sky sloops, 1 AD&D pegasus"; or a file of stat blocks, a roster or a fleet',
    )
    .option('--b <flyers>', 'the other side')
    .addOption(new Option('--scenario <id>', 'a ready scenario, such as griffon-duel').conflicts(['a', 'b']))
    .option('--party <file>', `aboard side A’s first flyer: ${PARTY_HELP}`)
    .option(
      '--rules <system|file>',
      `repeatable: the flight system, of ${RULES.join(', ')} (default: classes); or ${RULES_FILE_HELP}`,
      addRules,
    )
    .option('--pilots <a,b>', `each side’s skill, of ${PILOT_SKILLS.join(', ')} (default: regular,regular)`, readPilots)
    .option(...SEED_FLAG)
    .option('--altitude <feet>', 'of both lines at the start (default: 1000)', feet)
    .option('--separation <feet>', 'between the lines at the start (default: 1200)', feet)
    .option('--ceiling <feet>', 'the highest that anyone can climb (default: 5000)', feet)
    .option('--wind <mph>', 'a penalty on Fly checks (default: 0)', wholeNumber(0, 300))
    .addOption(houseRuleOption(['hurtWings']))
    .option('--runs <n>', 'fight it this many times and give the chances', wholeNumber(1, MOST_RUNS))
    .option('--compare', `forecast it under all four systems (${RUNS_TO_COMPARE} runs each by default)`)
    .option(...JSON_FLAG)
    .action((flags: Flags) => run(terminal, flags))
}
