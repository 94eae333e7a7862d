<script lang="ts">
  import { TACTICS } from '@shared/battle/tactic'
  import { SIDES } from '@shared/side'
  import Checkbox from '../ui/Checkbox.svelte'
  import { optionsOf } from '../ui/options'
  import Select from '../ui/Select.svelte'
  import { battleSetup } from './battle-setup.svelte'

  const { names }: { names: Record<'a' | 'b', string> } = $props()
  const tactics = $derived(battleSetup.value.tactics)
</script>

<section class="card stack" aria-label="Tactics">
  <Checkbox
    label="Use tactics"
    checked={tactics !== undefined}
    onchange={(used) => battleSetup.change({ tactics: used ? { a: 'attack', b: 'attack' } : undefined })}
  />
  {#if tactics}
    <div class="halves">
      {#each SIDES as side (side)}
        <Select
          label="Tactic of {names[side]}"
          value={tactics[side]}
          options={optionsOf(TACTICS)}
          onchange={(tactic) => battleSetup.change({ tactics: { ...tactics, [side]: tactic } })}
        />
      {/each}
    </div>
  {/if}
</section>
