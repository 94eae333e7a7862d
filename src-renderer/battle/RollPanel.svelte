<!-- The odds of each pairing, and the dice that will settle it. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { rollSchema } from '@shared/battle/result'
  import type { BattlePreview } from '@shared/battle/setup'
  import { isMissionUnderWay } from '@shared/campaign/skirmishes'
  import { checked } from '@shared/fleet/figures'
  import { readWholeNumber } from '@shared/notation/numbers'
  import { SIDES } from '@shared/side'
  import { formatList } from '@shared/wording'
  import { tick } from 'svelte'
  import { dispatchEdit } from '../storage/dispatch-edit'
  import { workspace } from '../storage/workspace.svelte'
  import { enterMovesToNextDie } from '../ui/dice-entry'
  import Field from '../ui/Field.svelte'
  import { focusFault } from '../ui/faults'
  import { optional } from '../ui/readers'
  import Select from '../ui/Select.svelte'
  import { takeLostFocus } from '../ui/take-focus'
  import { battleSetup } from './battle-setup.svelte'
  import PairingOdds from './PairingOdds.svelte'

  const { preview, onroll }: { preview: BattlePreview; onroll: () => unknown } = $props()
  const typed = $derived(workspace.campaign.battle.typedRolls)
  const isFlyingMission = $derived(isMissionUnderWay(workspace.campaign.skirmishes))
  const several = $derived(preview.pairings.length > 1)

  // Percentile dice show 100 as 00.
  const readRoll = optional(checked(rollSchema, (text) => (text.trim() === '00' ? 100 : readWholeNumber(text))))

  let lastKeystroke: Promise<unknown> = Promise.resolve()

  function type(key: string, die: number | undefined): Promise<unknown> {
    const storing = dispatchEdit(() => ({ type: 'battle.typeRoll', key, roll: die ?? null }), `battle/die/${key}`)
    lastKeystroke = storing.catch(() => undefined)
    return storing
  }

  /** It waits for the dice to be stored, so that one which could not be holds up the roll. */
  async function roll(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    const form = event.currentTarget
    event.preventDefault()
    if (focusFault(form)) return
    await lastKeystroke
    await tick()
    if (form.isConnected && !focusFault(form)) await onroll()
  }

  /** Committing a round takes its button away. */
  function carryOnFromFirstDie(form: HTMLElement): void {
    const die = form.querySelector('input')
    if (die) takeLostFocus(die)
  }

  const allTyped = $derived(preview.pairings.every((pairing) => SIDES.every((side) => typed[pairing[side].key])))
</script>

<form class="card stack" onsubmit={roll} {@attach enterMovesToNextDie()} {@attach carryOnFromFirstDie}>
  <h2>Chance to win{battleSetup.hasSecret ? ', before tactics' : ''}</h2>
  {#each preview.pairings as pairing, index (index)}
    {#if index > 0}<hr />{/if}
    {#if pairing.choices.length > 1}
      <Select
        label="{pairing.chooser.name} attacks"
        value={pairing.a.key === pairing.chooser.key ? pairing.b.key : pairing.a.key}
        options={pairing.choices.map(({ key, name }) => ({ value: key, label: name }))}
        onchange={(key) =>
          battleSetup.change(({ opponents }) => ({ opponents: { ...opponents, [pairing.chooser.key]: key } }))}
      />
    {/if}
    <PairingOdds {pairing} brief={several} />
    <div class="halves">
      {#each SIDES as side (side)}
        {const { key, name } = $derived(pairing[side])}
        <div class="die">
          <span class="side-{side}"></span>
          <Field
            label="d100 for {name}"
            hideLabel
            placeholder="Type a d100"
            value={typed[key]}
            read={readRoll}
            onchange={(die) => type(key, die)}
          />
        </div>
      {/each}
    </div>
  {/each}
  {#if preview.sittingOut.length > 0}
    <p class="callout small">Ruling: with no opponent left, {formatList(preview.sittingOut)} will sit out.</p>
  {/if}
  <button class="primary roll" disabled={isFlyingMission}><Dices />{allTyped ? 'Use these dice' : 'Roll'}</button>
  <p class="small muted">
    {isFlyingMission ? 'Finish the mission and apply its aftermath first.' : 'Any die left blank is rolled for you.'}
  </p>
</form>

<style>
  hr {
    margin: -0.15rem 0;
    border: 0;
    border-top: 1px solid var(--rule-strong);
  }
  .die {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
  }
  .roll {
    min-height: 2.6rem;
    font-size: 1.1rem;
  }
  .roll + p {
    margin-top: -0.4rem;
    text-align: center;
  }
</style>
