<script lang="ts">
  import { READ } from '@shared/fleet/figures'
  import { SIDES } from '@shared/side'
  import { MOST_FLYERS, RULES, RULES_NAMES } from '@shared/skirmish/rules'
  import type { SkirmishDraft } from '@shared/skirmish/stored/draft'
  import { capitalise, midSentence } from '@shared/wording'
  import { uniq } from 'es-toolkit'
  import Fold from '../../fleets/Fold.svelte'
  import type { Lens } from '../../fleets/lens'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Field from '../../ui/Field.svelte'
  import { optional, wholeNumber } from '../../ui/readers'
  import SkillSelect from '../SkillSelect.svelte'
  import { formatFeet } from '../words'

  const { of }: { of: Lens<SkirmishDraft> } = $props()
  const setup = $derived(of.value)

  const FIGURES = [
    { key: 'separation', label: 'Lines apart, ft', read: wholeNumber(0, 100_000) },
    { key: 'altitude', label: 'Altitude, ft', read: wholeNumber(0, 100_000) },
    { key: 'ceiling', label: 'Ceiling, ft', read: wholeNumber(100, 100_000) },
    { key: 'wind', label: 'Wind, mph', read: wholeNumber(0, 300) },
  ] as const

  const lineUp = (): unknown =>
    of.at('squadrons').update((squadrons) => squadrons.map(({ places, ...squadron }) => squadron))
</script>

<section class="card" aria-label="Conditions">
  <span class="field-label" aria-hidden="true">Flight system</span>
  <div class="small">
    <Choice
      label="Flight system"
      value={setup.rules}
      options={RULES.map((value) => ({ value, label: RULES_NAMES[value].name }))}
      onchange={of.at('rules').set}
    />
  </div>
  <p class="muted small">{RULES_NAMES[setup.rules].summary}.</p>
  <Fold title="Pilot’s skill" gist={capitalise(uniq(SIDES.map((side) => setup.pilots[side])).join(' against '))}>
    <div class="halves">
      {#each SIDES as side (side)}
        <SkillSelect
          label="Skill of {midSentence(setup.sideNames[side])}"
          value={setup.pilots[side]}
          onchange={of.at('pilots').at(side).set}
        />
      {/each}
    </div>
    <p class="muted small">For whoever has no order, and for forecasts. The players are not told.</p>
  </Fold>
  <Fold title="Name and sky" gist="{formatFeet(setup.separation)} apart, {formatFeet(setup.altitude)} up">
    <Field label="Name of the skirmish" value={setup.name} read={READ.name} onchange={of.at('name').set} />
    <div class="fields">
      {#each FIGURES as { key, label, read } (key)}
        <Field {label} {read} lazy value={setup[key]} onchange={of.at(key).set} />
      {/each}
      <Field
        label="Flyers in a rank"
        lazy
        placeholder="All"
        value={setup.perRank}
        read={optional(wholeNumber(1, MOST_FLYERS))}
        onchange={of.at('perRank').set}
      />
    </div>
    <Checkbox label="Roll hit points" checked={setup.rolledHitPoints} onchange={of.at('rolledHitPoints').set} />
    <button class="small" disabled={!setup.squadrons.some(({ places }) => places)} onclick={lineUp}>
      Put everyone back in line
    </button>
  </Fold>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    padding: 0.6rem 0.6rem 0.3rem;
  }
</style>
