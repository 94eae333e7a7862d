<script lang="ts">
  import { describeDesign } from '@shared/fleet/describe'
  import { MOST_VESSELS } from '@shared/fleet/unit'
  import { isFought } from '@shared/voyage/fought'
  import { REACTIONS, type Encounter } from '@shared/voyage/voyage'
  import { SIGHTING_NAMES, SIGHTINGS, type Sighting } from '@shared/voyage/weather'
  import { formatNumber } from '@shared/wording'
  import { battleSetup } from '../battle/battle-setup.svelte'
  import { query } from '../ipc/query.svelte'
  import { goTo } from '../shell/navigation.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import Field from '../ui/Field.svelte'
  import { optionsOf } from '../ui/options'
  import { wholeNumber } from '../ui/readers'
  import Select from '../ui/Select.svelte'
  import StatisticsDialog from './StatisticsDialog.svelte'

  const { encounter }: { encounter: Encounter } = $props()
  const { name, count, reaction, yards, working, outcome } = $derived(encounter)
  const statistics = query('encounter.statistics', () => ({ encounter, designs: workspace.campaign.designs }))
  let from = $state<Sighting>('spotted')
  let isDescribing = $state(false)

  const amend = (changes: Partial<Encounter>): unknown =>
    workspace.dispatch({ type: 'encounter.amend', count, reaction, ...changes }, { mergeKey: 'encounter' })

  async function skirmish(): Promise<void> {
    await workspace.dispatch({ type: 'encounter.skirmish', from })
    goTo('skirmish')
  }

  async function battle(): Promise<void> {
    if (!workspace.campaign.voyage?.foeId) await workspace.dispatch({ type: 'encounter.battle' })
    const { voyage } = workspace.campaign
    if (voyage?.foeId) battleSetup.reset({ a: [voyage.fleetId], b: [voyage.foeId] })
    goTo('battle')
  }
</script>

<section class="card stack" aria-label="Encounter">
  <div>
    <h2 class="side-b name">{count > 1 ? `${formatNumber(count)} × ` : ''}{name}</h2>
    {#if statistics.value}<p class="small">{describeDesign(statistics.value)}</p>{/if}
    <p class="muted small">{working.join('. ')}.</p>
  </div>
  {#if isFought(workspace.campaign, outcome, workspace.campaign.voyage?.foeId)}
    <p>The {outcome} is over, and its losses are taken.</p>
  {:else if outcome}
    <div class="row apart">
      <p>Once the {outcome} is over, fly on with its losses.</p>
      <button class="small" onclick={() => (outcome === 'battle' ? battle() : goTo('skirmish'))}>
        To the {outcome}
      </button>
    </div>
  {:else}
    <div class="figures">
      <Field
        label="Number"
        value={count}
        read={wholeNumber(1, MOST_VESSELS)}
        onchange={(typed) => amend({ count: typed })}
      />
      <Select
        label="Reaction"
        value={reaction}
        options={optionsOf(REACTIONS)}
        onchange={(chosen) => amend({ reaction: chosen })}
      />
      <Select
        label="A skirmish starts at"
        value={from}
        options={SIGHTINGS.map((value) => ({
          value,
          label: `${SIGHTING_NAMES[value]}: ${formatNumber(yards[value])} yd`,
        }))}
        onchange={(chosen) => (from = chosen)}
      />
    </div>
    <div class="row">
      {#if statistics.value === null}
        <button onclick={() => (isDescribing = true)}>Give it statistics…</button>
      {:else}
        <button onclick={skirmish}>Skirmish</button>
        <button onclick={battle}>Mass battle</button>
      {/if}
      <span class="muted small">or fly on, and pass it by</span>
    </div>
  {/if}
</section>
{#if isDescribing}<StatisticsDialog {name} onclose={() => (isDescribing = false)} />{/if}

<style>
  section {
    border-color: var(--side-b);
  }
  .figures {
    display: grid;
    grid-template-columns: 3.6rem 8rem minmax(0, 1fr);
    gap: 0.6rem;
  }
</style>
