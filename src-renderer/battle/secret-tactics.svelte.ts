import type { BattleSetup } from '@shared/battle/setup'
import type { Tactics } from '@shared/battle/tactic'
import { sideSchema, type Side } from '@shared/side'
import { z } from 'zod'
import { Remembered } from '../storage/remembered.svelte'
import { battleSetup } from './battle-setup.svelte'

const secretSides = new Remembered<Side[]>('secret-tactics', z.array(sideSchema), [])

/** Tactics that are chosen but not to be seen until the round is rolled. */
class SecretTactics {
  readonly concealed: boolean = $derived(battleSetup.value.tactics !== undefined && secretSides.value.length > 0)

  /** The set-up as it may be shown. Odds or a modified BR that counted a secret tactic would give it away. */
  readonly openSetup: BattleSetup = $derived(
    this.concealed ? { ...battleSetup.value, tactics: undefined } : battleSetup.value,
  )

  hides(side: Side): boolean {
    return this.concealed && secretSides.value.includes(side)
  }

  conceal(side: Side): void {
    secretSides.value = [...new Set([...secretSides.value, side])]
  }

  /** Replaces both tactics, or does away with them, and keeps nothing secret. */
  setOpenly(tactics: Tactics | undefined): void {
    battleSetup.change({ tactics })
    this.reveal()
  }

  reveal(): void {
    secretSides.value = []
  }
}

export const secretTactics = new SecretTactics()
