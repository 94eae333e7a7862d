<!-- The flying part of an order: its height, and its path step by step. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import CornerUpLeft from '@lucide/svelte/icons/corner-up-left'
  import CornerUpRight from '@lucide/svelte/icons/corner-up-right'
  import Delete from '@lucide/svelte/icons/delete'
  import type { Piece } from '@shared/skirmish/frame'
  import type { Grid } from '@shared/skirmish/grid'
  import { ACTION_NAMES } from '@shared/skirmish/order'
  import type { Options, Preview } from '@shared/skirmish/preview'
  import { REASON_WORDS } from '@shared/skirmish/reason'
  import { capitalise } from '@shared/wording'
  import { formatFeet } from '../words'
  import type { OrderBook } from './orders.svelte'

  interface Props {
    book: OrderBook
    lead: Piece
    grid: Grid
    options: Options
    preview: Preview | undefined
    onheight: (feet: number) => unknown
  }
  const { book, lead, grid, options, preview, onheight }: Props = $props()
  const reason = $derived(book.orders[lead.id]?.reason)
  const canLaunch = $derived(options.actions.includes('launch'))

  const STEPS = [
    { step: 'left', label: 'Turn left', key: '←', Icon: CornerUpLeft },
    { step: 'forward', label: 'Fly one step', key: '↑', Icon: ArrowUp },
    { step: 'right', label: 'Turn right', key: '→', Icon: CornerUpRight },
    { step: 'back', label: 'Take back a step', key: '↓', Icon: Delete },
  ] as const

  let altitude = $derived(book.altitudeOf(lead))
</script>

<p class="muted small">{options.summary}.</p>
<div class="line">
  <input
    type="range"
    aria-label="Altitude"
    title="Altitude at the end of the round (W and S)"
    min={options.lowest}
    max={options.highest}
    step={grid.rise}
    value={altitude}
    oninput={({ currentTarget }) => (altitude = currentTarget.valueAsNumber)}
    onchange={({ currentTarget }) => onheight(currentTarget.valueAsNumber)}
  />
  <span class="altitude">{formatFeet(altitude)}</span>
  {#each STEPS as { step, label, key, Icon } (step)}
    <button class="small icon" data-stepper aria-label={label} title="{label} ({key})" onclick={() => book.plot(step)}>
      <Icon />
    </button>
  {/each}
</div>
<div role="status" aria-label="Order">
  {#if preview}
    <p>{capitalise(preview.words)}{preview.diving ? ': a dive' : ''}.</p>
    {#if reason}<p class="muted small">The ace’s choice, to {REASON_WORDS[reason]}.</p>{/if}
    {#if preview.refusal}<p class="field-problem">Not legal: {preview.refusal}.</p>{/if}
  {:else if !canLaunch}
    <p class="callout small">Click where to fly, or click a foe to attack it.</p>
  {/if}
  {#if canLaunch && book.orders[lead.id]?.action !== 'launch'}
    <p class="callout small">
      To fly, choose the action <strong>{ACTION_NAMES.launch}</strong>, which takes this round.
    </p>
  {/if}
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 0.25rem;
  }
  input {
    flex: 1;
    min-width: 0;
  }
  .altitude {
    min-width: 4.2rem;
    font-weight: 600;
  }
</style>
