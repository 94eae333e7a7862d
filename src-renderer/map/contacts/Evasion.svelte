<!-- Each force's chance to get away, and the die for it. -->
<script lang="ts">
  import { SIDES } from '@shared/side'
  import type { ContactOutlook } from '@shared/war/contact-outlook'
  import { workspace } from '../../storage/workspace.svelte'
  import Field from '../../ui/Field.svelte'
  import { optional, wholeNumber } from '../../ui/readers'

  interface Props {
    sides: ContactOutlook['sides']
    nameOf: (forceId: string) => string
  }
  const { sides, nameOf }: Props = $props()
  const evaders = $derived(SIDES.flatMap((side) => sides[side].evaders))
  let roll = $state<number>()
  let problem = $state<string>()
</script>

{#if evaders.length > 0}
  <div class="evasion" role="group" aria-label="Evasion">
    <div class="evaders">
      {#each evaders as { entryId, forceId, chance, speed, foeSpeed } (forceId)}
        <button
          class="small"
          title="{speed} feet a round against {foeSpeed}"
          disabled={problem !== undefined}
          onclick={() => workspace.dispatch({ type: 'contact.evade', entryId, forceId, roll })}
        >
          <span class="name">{nameOf(forceId)} evades</span>
          <b>{chance}%</b>
        </button>
      {/each}
    </div>
    <Field
      label="The evader’s d100"
      placeholder="Roll for me"
      value={roll}
      read={optional(wholeNumber(1, 100))}
      onchange={(typed) => (roll = typed)}
      bind:problem
    />
  </div>
{/if}

<style>
  .evasion {
    display: grid;
    gap: 0.35rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--rule);
  }
  .evasion > :global(.field) {
    display: grid;
    grid-template-columns: 1fr 7rem;
    align-items: center;
  }
  .evasion :global(.field-problem) {
    grid-column: 1 / -1;
  }
  .evaders {
    display: grid;
    gap: 0.25rem;
  }
  button {
    justify-content: space-between;
    text-align: left;
  }
  b {
    flex: none;
  }
</style>
