<script lang="ts">
  import { fleetsIn } from '@shared/charts/fleet-history'
  import { filterEntries, type ChronicleFilter } from '@shared/chronicle/filter'
  import { countOf, formatNumber } from '@shared/wording'
  import AdvanceTime from '../campaign/AdvanceTime.svelte'
  import Captives from '../campaign/Captives.svelte'
  import { follow } from '../ipc/query.svelte'
  import { goTo } from '../shell/navigation.svelte'
  import { allHeaders, latestHeaders } from '../storage/chronicle'
  import { workspace } from '../storage/workspace.svelte'
  import Choice from '../ui/Choice.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Screen from '../ui/Screen.svelte'
  import AddEventDialog from './AddEventDialog.svelte'
  import EntryView from './EntryView.svelte'
  import ExportSpanDialog from './ExportSpanDialog.svelte'
  import Filters from './Filters.svelte'
  import FleetCharts from './FleetCharts.svelte'
  import Timeline from './Timeline.svelte'

  const PAGE = 30
  const VIEWS = [
    { value: 'entry', label: 'Entry' },
    { value: 'fleets', label: 'Fleet charts' },
  ]
  const campaignId = workspace.campaign.id

  let filter = $state.raw<ChronicleFilter>({})
  let shownCount = $state(PAGE)
  let chosenId = $state<number>()
  let view = $state('entry')
  let dialog = $state<'event' | 'export'>()

  // The screen opens on the latest page alone, and the rest is read behind it.
  const latest = follow(() => () => latestHeaders(campaignId, PAGE))
  const whole = follow(() => {
    void workspace.logRevision
    return latest.value && (() => allHeaders(campaignId))
  })
  const headers = $derived(whole.value ?? latest.value)
  const listed = $derived(filterEntries(headers ?? [], filter))
  const shown = $derived(listed.slice(-shownCount).reverse())
  const selected = $derived(shown.find(({ id }) => id === chosenId) ?? shown[0])
  const fleets = $derived(fleetsIn(headers ?? []))
  // A rest marks every fleet and an event may mark none, so the charts open on the last fleet to have done something.
  const subjectId = $derived(
    [selected ?? [], ...shown]
      .flat()
      .find(({ kind, fleets: marks }) => (kind === 'rest' ? marks.length === 1 : marks.length > 0))?.fleets[0]?.id,
  )
  const problem = $derived(latest.error ?? whole.error)

  const tally = $derived.by(() => {
    if (!whole.value?.length) return undefined
    const all = countOf(whole.value.length, 'entry', 'entries')
    return listed.length === whole.value.length ? all : `${formatNumber(listed.length)} of ${all}`
  })

  function narrow(changes: ChronicleFilter): void {
    filter = { ...filter, ...changes }
    shownCount = PAGE
  }

  function select(id: number): void {
    chosenId = id
    view = 'entry'
  }
  const closeDialog = (): undefined => (dialog = undefined)
</script>

<Screen title="Log" subtitle={tally} fill>
  {#snippet actions()}
    <AdvanceTime />
    <button onclick={() => (dialog = 'event')}>Add event…</button>
    <button disabled={!whole.value || listed.length === 0} onclick={() => (dialog = 'export')}>
      Export chronicle…
    </button>
  {/snippet}
  <Captives />
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
  {:else if headers?.length === 0}
    <EmptyState
      title="Nothing has happened yet"
      advice="Every battle, skirmish, voyage and rest is written here as you play it."
    >
      <button class="primary" onclick={() => goTo('battle')}>Fight a battle</button>
      <button onclick={() => goTo('voyage')}>Plan a voyage</button>
    </EmptyState>
  {:else if headers}
    <div class="chronicle">
      <div class="stack">
        <Filters {filter} {fleets} onchange={narrow} />
        <Timeline
          headers={shown}
          selectedId={selected?.id}
          onselect={select}
          onmore={listed.length > shownCount ? () => (shownCount += 2 * PAGE) : undefined}
        />
      </div>
      <div class="card stack page">
        <Choice label="View" value={view} options={VIEWS} onchange={(chosen) => (view = chosen)} />
        {#if view === 'fleets'}
          <FleetCharts
            headers={filterEntries(headers, { from: filter.from, to: filter.to })}
            preferredId={filter.fleetId ?? subjectId}
          />
        {:else if selected}
          <EntryView entryId={selected.id} />
        {:else if whole.value}
          <EmptyState title="No entry matches" advice="Try fewer words, or a wider span of dates.">
            <button onclick={() => (filter = {})}>Clear the search and filters</button>
          </EmptyState>
        {/if}
      </div>
    </div>
  {/if}
</Screen>

{#if dialog === 'event'}<AddEventDialog onclose={closeDialog} />{/if}
{#if dialog === 'export'}<ExportSpanDialog {listed} onclose={closeDialog} />{/if}

<style>
  .chronicle {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 22rem minmax(0, 1fr);
    gap: 1rem;
    min-height: 0;
  }
  .page {
    position: relative;
    overflow-y: auto;
  }
</style>
