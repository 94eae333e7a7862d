<!-- A combobox over the catalogue and the DM's designs. A number before the name is the count. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search'
  import { fullNameOf, LIST_NAMES, type Listing } from '@shared/catalogue/listing'
  import { describeDesign } from '@shared/fleet/describe'
  import { call } from '../ipc/call'
  import { query } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'

  const { onpick }: { onpick: (listing: Listing, count: number | undefined) => unknown } = $props()
  const id = $props.id()

  let input: HTMLInputElement | undefined
  let typed = $state('')
  let open = $state(false)
  let active = $state(0)

  const [, count, name = ''] = $derived(/^\s*(?:(\d{1,5})\s*[x×]?\s)?(.*)$/.exec(typed) ?? [])
  const request = $derived({ query: name, designs: workspace.campaign.designs })
  const found = query('catalogue.search', () => (open ? request : undefined))
  const listings = $derived(found.value ?? [])

  export const focus = (): void => input?.focus()

  function pick(listing: Listing | undefined): void {
    if (!listing) return
    const wanted = count === undefined ? undefined : Number(count)
    ;[typed, open, active] = ['', false, 0]
    void onpick(listing, wanted)
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (step) {
      event.preventDefault()
      active = open && listings.length > 0 ? (active + step + listings.length) % listings.length : 0
      open = true
    } else if (event.key === 'Escape') open = false
    // Asked afresh, since a quick typist is ahead of the list.
    else if (event.key === 'Enter' && open) pick((await call('catalogue.search', request))[active])
  }
</script>

<div class="search">
  <Search />
  <input
    bind:this={input}
    bind:value={typed}
    role="combobox"
    aria-label="Add from the catalogue"
    aria-autocomplete="list"
    aria-expanded={listings.length > 0}
    aria-controls={id}
    aria-activedescendant={listings[active] && `${id}-${active}`}
    placeholder="Add from the catalogue: 12 griffons…"
    autocomplete="off"
    spellcheck="false"
    maxlength="200"
    oninput={() => ([open, active] = [true, 0])}
    onclick={() => (open = true)}
    onblur={() => (open = false)}
    {onkeydown}
  />
  {#if found.value?.length === 0}
    <p class="menu muted" role="status">Nothing of that name. Use Custom to describe it yourself.</p>
  {/if}
  <div
    {id}
    class="menu"
    role="listbox"
    aria-label="Catalogue"
    tabindex="-1"
    hidden={listings.length === 0}
    onmousedown={(event) => event.preventDefault()}
  >
    {#each listings as listing, index (listing.id)}
      {const isActive = $derived(index === active)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the combobox has the keys) -->
      <div
        id="{id}-{index}"
        role="option"
        aria-selected={isActive}
        onclick={() => pick(listing)}
        onmousemove={() => (active = index)}
        {@attach (option) => void (isActive && option.scrollIntoView({ block: 'nearest' }))}
      >
        <div class="row apart">
          <strong class="name">{fullNameOf(listing)}</strong>
          <span class="muted small">{LIST_NAMES[listing.list]}</span>
        </div>
        <p class="small">{describeDesign(listing.unit)}</p>
        <p class="muted small">
          {listing.source}.{listing.estimated.length > 0 ? ` Estimated: ${listing.estimated.join('; ')}.` : ''}
        </p>
      </div>
    {/each}
  </div>
</div>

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
  p.menu,
  [role='option'] {
    padding: 0.35rem 0.6rem;
  }
  [role='option'] {
    border-radius: 4px;
    cursor: pointer;
  }
  [aria-selected='true'] {
    background: var(--accent-wash);
  }
</style>
