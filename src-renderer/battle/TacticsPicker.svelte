<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import EyeOff from '@lucide/svelte/icons/eye-off'
  import { strengthWordsFor } from '@shared/battle/arms'
  import { TACTICS, type Tactic } from '@shared/battle/tactic'
  import { SIDES, type BySide, type Side } from '@shared/side'
  import { tick } from 'svelte'
  import { call } from '../ipc/call'
  import { measure } from '../plan/choices'
  import { workspace } from '../storage/workspace.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import { optionsOf } from '../ui/options'
  import Select from '../ui/Select.svelte'
  import { battleSetup } from './battle-setup.svelte'
  import UnseenTacticDialog from './UnseenTacticDialog.svelte'

  const { names }: { names: BySide<string> } = $props()
  const tactics = $derived(battleSetup.value.tactics)
  let panel: HTMLElement | undefined
  let choosingUnseen = $state<Side>()
  const secrets = $state<Partial<BySide<HTMLElement | null>>>({})

  const choose = (side: Side, tactic: Tactic): Promise<unknown> =>
    battleSetup.change((latest) => ({ tactics: latest.tactics && { ...latest.tactics, [side]: tactic } }))

  const chooseSecretly = (side: Side, tactic: Tactic): Promise<unknown> =>
    workspace.dispatch({ type: 'battle.chooseSecretly', side, tactic })

  /** Players follow their number with Enter, which must not find the button that would ask them again. */
  async function chooseUnseen(side: Side, tactic: Tactic): Promise<void> {
    const storing = chooseSecretly(side, tactic)
    panel?.focus()
    await storing
    await tick()
    secrets[side]?.focus()
  }

  async function draw(side: Side): Promise<void> {
    const campaign = await workspace.caughtUp()
    const request = { campaign, setup: battleSetup.withoutSecrets, side, measure: measure.value }
    await chooseSecretly(side, await call('plan.drawTactic', request))
  }
</script>

<section class="card" aria-label="Tactics" tabindex="-1" bind:this={panel}>
  <div class="row apart">
    <Checkbox
      label="Use tactics"
      checked={tactics !== undefined}
      onchange={(used) => battleSetup.change(() => ({ tactics: used ? { a: 'attack', b: 'attack' } : undefined }))}
    />
    {#if battleSetup.hasSecret}<button class="small" onclick={() => workspace.dispatch({ type: 'battle.reveal' })}>
        Reveal
      </button>{/if}
  </div>
  {#if tactics}
    <div class="sides">
      {#each SIDES as side (side)}
        <div class="side">
          {#if workspace.campaign.battle.secretSides.includes(side)}
            <div class="field">
              <span class="field-label">Tactic of {names[side]}</span>
              <p class="secret" role="status" tabindex="-1" bind:this={secrets[side]}>
                <EyeOff />Secret until the roll
              </p>
            </div>
          {:else}
            <Select
              label="Tactic of {names[side]}"
              value={tactics[side]}
              options={optionsOf(TACTICS)}
              onchange={(tactic) => choose(side, tactic)}
            />
          {/if}
          <div class="row">
            <button
              class="small"
              aria-label="App picks for {names[side]}"
              title="Draw a secret tactic from this side’s best mix, playing {measure.value === 'wins'
                ? 'to win'
                : `for ${strengthWordsFor(battleSetup.arms)}`}"
              onclick={() => draw(side)}
            >
              <Dices />App picks
            </button>
            <button class="small" aria-label="Choose unseen for {names[side]}" onclick={() => (choosingUnseen = side)}>
              <EyeOff />Choose unseen
            </button>
          </div>
        </div>
      {/each}
    </div>
  {/if}
</section>
{#if choosingUnseen}
  {const side = $derived(choosingUnseen)}
  <UnseenTacticDialog
    name={names[side]}
    onchoose={(tactic) => void chooseUnseen(side, tactic)}
    onclose={() => (choosingUnseen = undefined)}
  />
{/if}

<style>
  .card {
    padding-block: 0.5rem;
    outline: none;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 0.6rem 1rem;
    align-items: end;
    margin: 0.2rem 0 0.4rem;
  }
  .side {
    display: grid;
    gap: 0.35rem;
  }
  .secret {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 2.15rem;
    padding: 0 0.5rem;
    border: 1px dashed var(--rule-strong);
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
