<!-- A combobox over the catalogue and the DM's designs. A number before or after the name is the count,
and so is a number entered next. The focus stays here, so that nobody can type ahead of it.
A stat block pasted into it is previewed, and then picked. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search'
  import { fullNameOf, LIST_NAMES, type Listing } from '@shared/catalogue/listing'
  import { withCount } from '@shared/fleet/refit'
  import type { SearchResult } from '@shared/ipc/fleet-calls'
  import { formatNumber } from '@shared/wording'
  import { call } from '../ipc/call'
  import { query } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import { notifyError } from '../ui/notices.svelte'
  import DesignCard from './DesignCard.svelte'
  import { listingOf, takeFigures } from './import/pasted'
  import PasteDialog from './import/PasteDialog.svelte'

  interface Props {
    /** In place of the usual one, where a pick adds nothing by itself. */
    label?: string
    shipsFirst?: boolean
    /** A pick takes the place of the last, so only one unit of a paste can be used. */
    single?: boolean
    onpick: (listing: Listing, count: number | undefined) => unknown
    /** A number was entered alone, for the unit of this name that was picked just before. */
    oncount?: (name: string, count: number) => unknown
  }
  const { label, shipsFirst = false, single = label !== undefined, onpick, oncount }: Props = $props()
  const id = $props.id()

  let input: HTMLInputElement | undefined
  let typed = $state('')
  let open = $state(false)
  let active = $state(0)
  let pasted = $state<string>()
  let hasFocus = $state(false)
  /** Since the focus last came here. */
  let pickedName = $state<string>()

  const request = $derived({ query: typed, designs: workspace.campaign.designs })
  const found = query('catalogue.search', () => (open ? request : undefined))
  const rank = ({ unit }: Listing): number => (shipsFirst && unit.kind !== 'ship' ? 1 : 0)
  const inOrder = (all: readonly Listing[]): Listing[] => all.toSorted((one, other) => rank(one) - rank(other))
  const listings = $derived(inOrder(found.value?.listings ?? []))
  const previewed = $derived(listings[active])
  const count = $derived(found.value?.count)
  const countableName = $derived(oncount && hasFocus ? pickedName : undefined)

  export const focus = (): void => input?.focus()

  function clear(): void {
    ;[typed, open, active] = ['', false, 0]
  }

  /** Says whether the answer held anything to take. */
  function take(answer: SearchResult, index: number): boolean {
    if (answer.isCountAlone) {
      if (!oncount || pickedName === undefined || answer.count === undefined) return false
      void oncount(pickedName, answer.count)
      return true
    }
    const listing = inOrder(answer.listings)[index]
    pickedName = listing?.unit.name
    if (listing) void onpick(listing, answer.count)
    return listing !== undefined
  }

  function pickShown(index: number): void {
    if (found.value) take(found.value, index)
    clear()
  }

  /** A quick typist is ahead of the list. So it is asked afresh, and the box is free at once for the next name. */
  async function pickTyped(): Promise<void> {
    const [asked, index] = [request, active]
    let isTaken = false
    clear()
    try {
      isTaken = take(await call('catalogue.search', asked), index)
      if (!isTaken && typed !== '') notifyError(`Nothing in the catalogue is called “${asked.query}”`)
    } finally {
      if (!isTaken && typed === '') [typed, open] = [asked.query, hasFocus]
    }
  }

  /** A count that is left without Enter holds, as it does in any other box. Leaving the window is not leaving the box. */
  async function leave(): Promise<void> {
    const mayHoldCount = open && typed !== '' && countableName !== undefined && document.activeElement !== input
    const shown = found.pending ? undefined : found.value
    hasFocus = open = false
    if (!mayHoldCount) return
    const answer = shown ?? (await call('catalogue.search', request))
    if (answer.isCountAlone && take(answer, 0)) clear()
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (step) {
      event.preventDefault()
      active = open && listings.length > 0 ? (active + step + listings.length) % listings.length : 0
      open = true
    } else if (event.key === 'Escape') open = false
    else if (event.key === 'Enter' && open) {
      // Or a dialog around it would be submitted.
      event.preventDefault()
      await pickTyped()
    }
  }
</script>

<div class="search">
  <Search />
  <input
    bind:this={input}
    bind:value={typed}
    role="combobox"
    aria-label={label ?? 'Add from the catalogue'}
    aria-autocomplete="list"
    aria-expanded={listings.length > 0}
    aria-controls={id}
    aria-activedescendant={listings[active] && `${id}-${active}`}
    aria-describedby={listings[active] && `${id}-card`}
    placeholder={label ?? (countableName ? 'Its count, or the next name' : '20 griffon riders, or paste a stat block')}
    autocomplete="off"
    spellcheck="false"
    maxlength="200"
    oninput={() => ([open, active] = [true, 0])}
    onclick={() => (open = true)}
    onfocus={() => ([hasFocus, pickedName] = [true, undefined])}
    onblur={leave}
    onpaste={(event) => (pasted = takeFigures(event))}
    {onkeydown}
  />
  {#if found.error}
    <p class="menu" role="alert">Count: {found.error}</p>
  {:else if found.value?.isCountAlone}
    <p class="menu muted" role="status">
      {#if countableName}Press Enter for {formatNumber(count ?? 0)} × {countableName}, or go on with another name.
      {:else}Go on with a name.{/if}
    </p>
  {:else if found.value?.listings.length === 0}
    <p class="menu muted" role="status">Nothing of that name. Paste its stat block here, or use Custom on Fleets.</p>
  {/if}
  <!-- svelte-ignore a11y_no_static_element_interactions (a press must not take the focus from the combobox) -->
  <div class="menu found" hidden={listings.length === 0} onmousedown={(event) => event.preventDefault()}>
    <div {id} role="listbox" aria-label="Catalogue" tabindex="-1">
      {#each listings as listing, index (listing.id)}
        {const isActive = $derived(index === active)}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the combobox has the keys) -->
        <div
          id="{id}-{index}"
          role="option"
          aria-selected={isActive}
          onclick={() => pickShown(index)}
          onmousemove={() => (active = index)}
          {@attach (option) => void (isActive && option.scrollIntoView({ block: 'nearest' }))}
        >
          <strong class="name">{count === undefined ? '' : `${formatNumber(count)} × `}{fullNameOf(listing)}</strong>
          <span class="muted small">{LIST_NAMES[listing.list]}</span>
        </div>
      {/each}
    </div>
    {#if previewed}<div class="preview"><DesignCard id="{id}-card" listing={previewed} /></div>{/if}
  </div>
</div>

{#if pasted !== undefined}
  <PasteDialog
    {pasted}
    {single}
    ontake={(unit) => onpick(listingOf(single ? withCount(unit, 1) : unit), unit.count)}
    onclose={() => (pasted = undefined)}
  />
{/if}

<style>
  .search {
    position: relative;
    flex: 1;
  }
  .search > :global(svg) {
    position: absolute;
    top: 0.55rem;
    left: 0.55rem;
    color: var(--ink-soft);
  }
  .search input {
    padding-left: 2rem;
  }
  .menu {
    position: absolute;
    inset: calc(100% + 4px) 0 auto;
    max-width: none;
    max-height: 55vh;
  }
  .found:not([hidden]) {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    max-height: none;
  }
  [role='listbox'] {
    flex: 1 1 11rem;
    max-height: min(32vh, 19rem);
    overflow-y: auto;
  }
  .preview {
    flex: 2 1 17rem;
    padding: 0.45rem 0.7rem;
    border-radius: 4px;
    background: var(--paper);
  }
  p.menu,
  [role='option'] {
    padding: 0.35rem 0.6rem;
  }
  [role='option'] {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: 0.5rem;
    border-radius: 4px;
    cursor: pointer;
  }
  [aria-selected='true'] {
    background: var(--accent-wash);
  }
</style>
