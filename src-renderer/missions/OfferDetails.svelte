<!-- What a mission asks and brings, whom it is flown against, and declaring its result. -->
<script lang="ts">
  import { CHANCE_AT_RISK, MISSIONS, MOST_ESCORTS, RISKS, type Risk } from '@shared/mission/kinds'
  import type { EscortChoice, MissionOffer } from '@shared/mission/offer'
  import { modifierWords } from '@shared/mission/words'
  import type { Side } from '@shared/side'
  import { MOST_ARCHERS } from '@shared/skirmish/ground'
  import { MOST_ROUNDS } from '@shared/skirmish/rules'
  import { capitalise, formatPercent } from '@shared/wording'
  import { call } from '../ipc/call'
  import { dispatchWithUndo } from '../shell/offer-undo'
  import SkillSelect from '../skirmish/SkillSelect.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Field from '../ui/Field.svelte'
  import { notify } from '../ui/notices.svelte'
  import { wholeNumber } from '../ui/readers'
  import Select from '../ui/Select.svelte'
  import { changePlan } from './plan'

  /** Of a long roster, besides those that are in the opposition. */
  const MOST_LISTED = 24

  interface Props {
    offer: MissionOffer
    side: Side
    /** Set from the first trial until the opposition that was found is stored. */
    sizing?: AbortController
  }
  let { offer, side, sizing = $bindable() }: Props = $props()

  const { kind, roster } = $derived(offer)
  const listed = $derived(roster.filter(({ count }, index) => count > 0 || index < MOST_LISTED))
  const unlisted = $derived(roster.filter(({ count }, index) => count === 0 && index >= MOST_LISTED))
  $effect(() => () => sizing?.abort())

  const wordsFor = (modifiers: MissionOffer['onSuccess']): string =>
    modifierWords(modifiers, side).join('; ') || 'No new modifier'

  const send = ({ fleetId, unitId }: EscortChoice, count: number): Promise<unknown> =>
    workspace.dispatch({ type: 'mission.setEscort', kind, fleetId, unitId, count })

  async function sizeTo(risk: Risk): Promise<void> {
    const { signal } = (sizing = new AbortController())
    try {
      const request = { kind, risk, campaign: await workspace.caughtUp() }
      const sized = signal.aborted ? undefined : await call('mission.size', request, { signal })
      if (!sized) return
      await changePlan(request.kind, { escort: sized.escort })
      const [found, wanted] = [formatPercent(sized.success), formatPercent(CHANCE_AT_RISK[risk])]
      notify(`The nearest that the roster comes to ${wanted} is about ${found}.`)
    } finally {
      sizing = undefined
    }
  }

  const declare = (succeeded: boolean): Promise<void> =>
    dispatchWithUndo(
      { type: 'mission.declare', kind, succeeded },
      `${MISSIONS[kind].title} is declared a ${succeeded ? 'success' : 'failure'}.`,
    )
</script>

<div class="stack">
  <p class="small name">
    <strong>{offer.goal}</strong>{#if offer.opposition}, against {offer.opposition}{/if}.<br />
    Success: {wordsFor(offer.onSuccess)}{offer.foeLoses && `; the foe loses ${offer.foeLoses}`}. Failure:
    {wordsFor(offer.onFailure)}.
  </p>
  <fieldset class="fields" disabled={sizing !== undefined} aria-label="Opposition">
    {#if offer.targets.length > 1}
      <div class="target">
        <Select
          label="Target"
          value={offer.target}
          options={offer.targets.map(({ key, name }) => ({ value: key, label: name }))}
          onchange={(target) => changePlan(kind, { target })}
        />
      </div>
    {/if}
    {#if offer.rounds !== undefined}
      <Field
        label={kind === 'guard' ? 'Rounds to last' : 'Rounds allowed'}
        lazy
        value={offer.rounds}
        read={wholeNumber(1, MOST_ROUNDS)}
        onchange={(rounds) => changePlan(kind, { rounds })}
      />
    {/if}
    {#if offer.guards !== undefined}
      <Field
        label="Archers on it"
        lazy
        value={offer.guards}
        read={wholeNumber(1, MOST_ARCHERS)}
        onchange={(guards) => changePlan(kind, { guards })}
      />
    {/if}
    <SkillSelect label="Enemy’s skill" value={offer.pilot} onchange={(pilot) => changePlan(kind, { pilot })} />
    {#each listed as choice (`${choice.fleetId}/${choice.unitId}`)}
      <Field
        label="{choice.name}, of {choice.most}"
        lazy
        value={choice.count}
        read={wholeNumber(0, Math.min(choice.most, MOST_ESCORTS))}
        onchange={(count) => send(choice, count)}
      />
    {/each}
    {#if unlisted.length > 0}
      <Select
        label="Add to the opposition"
        value={null}
        options={[{ value: null, label: 'Choose a unit' }, ...unlisted.map((one) => ({ value: one, label: one.name }))]}
        onchange={(choice) => choice && send(choice, 1)}
      />
    {/if}
  </fieldset>
  <div class="row apart small">
    <div
      class="row"
      role="group"
      aria-label="Size the opposition"
      style:visibility={roster.length === 0 ? 'hidden' : null}
    >
      {#if sizing}
        <span role="status">Trying oppositions…</span>
      {:else}
        <span>Size to a risk:</span>
      {/if}
      {#each RISKS as risk (risk)}
        <button
          disabled={sizing !== undefined}
          title="About {formatPercent(CHANCE_AT_RISK[risk])} to succeed"
          onclick={() => sizeTo(risk)}
        >
          {capitalise(risk)}
        </button>
      {/each}
      {#if sizing}<button onclick={() => sizing?.abort()}>Cancel</button>{/if}
    </div>
    <div class="row">
      <button disabled={sizing !== undefined} onclick={() => declare(true)}>Declare success</button>
      <button disabled={sizing !== undefined} onclick={() => declare(false)}>Declare failure</button>
    </div>
  </div>
</div>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .target {
    grid-column: span 2;
  }
</style>
