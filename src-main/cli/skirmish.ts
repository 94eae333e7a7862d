import type { Command } from 'commander'
import type { Terminal } from './terminal'

export const addSkirmishCommand: (program: Command, terminal: Terminal) => void = () => undefined
