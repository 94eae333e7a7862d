import type { Command } from 'commander'
import type { Terminal } from './terminal'

export const addVoyageCommand: (program: Command, terminal: Terminal) => void = () => undefined
