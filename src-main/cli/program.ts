import { InputError } from '@shared/input-error'
import { Command, CommanderError } from 'commander'
import { description, version } from '../../package.json'
import type { Terminal } from './terminal'

const BAD_INPUT = 2
const COMMANDS: Record<string, () => Promise<(program: Command, terminal: Terminal) => void>> = {
  rate: async () => (await import('./rate')).addRateCommand,
  battle: async () => (await import('./battle')).addBattleCommand,
  odds: async () => (await import('./odds')).addOddsCommand,
  party: async () => (await import('./party')).addPartyCommand,
  skirmish: async () => (await import('./skirmish')).addSkirmishCommand,
  voyage: async () => (await import('./voyage')).addVoyageCommand,
  report: async () => (await import('./report')).addReportCommand,
}

/** Runs one command line and gives its exit code. */
export async function runCli(words: readonly string[], terminal: Terminal): Promise<number> {
  const program = new Command('skymarshal')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err })
  // Only the command that is named is loaded. Help and mistakes need them all.
  const named = Object.entries(COMMANDS).find(([name]) => name === words[0])
  for (const load of named ? [named[1]] : Object.values(COMMANDS)) (await load())(program, terminal)

  try {
    await program.parseAsync(words, { from: 'user' })
    return 0
  } catch (error) {
    // Commander has already printed its own message.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT
    if (!(error instanceof InputError)) throw error
    terminal.err(`error: ${error.message}\n`)
    return BAD_INPUT
  }
}
