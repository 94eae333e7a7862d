<script lang="ts">
  import { DEFAULT_COMMAND, WEAPON_QUALITIES, type Command } from '@shared/fleet/command'
  import { COMMAND_PRESETS } from '@shared/fleet/command-presets'
  import { READ } from '@shared/fleet/figures'
  import { countOf } from '@shared/wording'
  import { optionsOf } from '../ui/options'
  import { optional } from '../ui/readers'
  import { tick, type Controls } from './controls'
  import Fold from './Fold.svelte'
  import Form from './Form.svelte'
  import type { Lens } from './lens'

  const { title, of }: { title: string; of: Lens<Command | undefined> } = $props()
  const command = $derived(of.or(DEFAULT_COMMAND))

  const LEADER: Controls<Command['leader']> = {
    name: { label: 'Leader', read: optional(READ.name), span: 2 },
    level: { label: 'Level', read: READ.level },
    int: { label: 'Intelligence', read: READ.ability },
    wis: { label: 'Wisdom', read: READ.ability },
    cha: { label: 'Charisma', read: READ.ability },
  }
  const RECORD: Controls<Command> = {
    victories: { label: 'Victories', read: READ.tally },
    routs: { label: 'Routs', read: READ.tally },
    trainingWeeks: { label: 'Weeks trained', read: READ.tally },
    leaderWeeks: { label: 'Weeks with leader', read: READ.tally },
    monthsTogether: { label: 'Months together', read: READ.tally },
    weapons: { label: 'Weapons', options: optionsOf(WEAPON_QUALITIES) },
    secondWeapon: tick('Second weapon'),
  }

  const gistOf = ({ leader, trainingWeeks, weapons }: Command): string =>
    `${leader.name ?? 'Leader'}, level ${leader.level} · ${countOf(trainingWeeks, 'week')} trained · ${weapons} weapons`

  const startFrom = (preset: Command): unknown =>
    command.update(({ leader }) => ({ ...preset, leader: { ...preset.leader, name: leader.name } }))
</script>

<Fold {title} gist={of.value ? gistOf(of.value) : 'Untrained, under a level 1 leader'}>
  <div class="row">
    <span class="field-label">Start from</span>
    {#each COMMAND_PRESETS as preset (preset.name)}
      <button class="small" onclick={() => startFrom(preset.command)}>{preset.name}</button>
    {/each}
  </div>
  <Form of={command.at('leader')} controls={LEADER} />
  <Form of={command} controls={RECORD} />
</Fold>
