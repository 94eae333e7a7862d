<!-- The selected flyer or flight: its order if it is flown by hand, and its figures. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Piece, Scene } from '@shared/skirmish/frame'
  import { GRIDS } from '@shared/skirmish/grid'
  import { ACTION_NAMES, type Order } from '@shared/skirmish/order'
  import type { Options, Preview } from '@shared/skirmish/preview'
  import type { Flyer } from '@shared/skirmish/state'
  import Fold from '../../fleets/Fold.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Menu from '../../ui/Menu.svelte'
  import Select from '../../ui/Select.svelte'
  import { optionsById } from '../../ui/options'
  import Emblem from '../Emblem.svelte'
  import VeilControls from '../veil/VeilControls.svelte'
  import { describeState } from '../words'
  import Arms from './Arms.svelte'
  import Course from './Course.svelte'
  import Figures from './Figures.svelte'
  import { selectFlight, selectNext } from './keys'
  import type { OrderBook } from './orders.svelte'
  import { isPiloted, pilotFlyers } from './piloting'
  import OverrideDialog from './OverrideDialog.svelte'
  import Prospects from './Prospects.svelte'

  interface Props {
    book: OrderBook
    scene: Scene
    lead: Piece
    detail: { flyer: Flyer; options: Options | null }
    preview: Preview | undefined
    canOverride: boolean
    onheight: (feet: number) => unknown
  }
  const { book, scene, lead, detail, preview, canOverride, onheight }: Props = $props()

  const others = $derived(book.selection.length - 1)
  const order: Partial<Order> = $derived(book.orders[lead.id] ?? {})
  const foes = $derived(book.pieces.filter(({ side, targetable }) => side !== lead.side && targetable))
  const decks = $derived(
    book.pieces.filter(({ side, silhouette, ground }) => side === lead.side && silhouette === 'ship' && !ground),
  )
  let overriding = $state.raw<Flyer>()

  const aimAt = (target: number | undefined): unknown =>
    target === undefined || order.action === 'land'
      ? book.amend({ target, targetSeat: undefined, secondTarget: undefined })
      : book.attack(target)

  function act(action: Order['action']): unknown {
    if ((action === 'land') === (order.action === 'land')) return book.amend({ action })
    return book.amend({ action, target: action === 'land' ? decks[0]?.id : undefined, targetSeat: undefined })
  }
</script>

<section aria-label="Selected flyer">
  <header>
    <Emblem piece={lead} />
    <h2 class="name">{lead.name}{others > 0 ? ` and ${others} more` : ''}</h2>
    <Menu
      label="More"
      class="small"
      items={[
        { label: 'Next flyer (N)', run: () => selectNext(book) },
        { label: 'Select its whole flight (A)', run: () => selectFlight(book) },
        {
          label: 'Select its whole side',
          run: () => (book.selected = book.listed.filter(({ side }) => side === lead.side).map(({ id }) => id)),
        },
        'separator',
        {
          label: 'Ask the pilot for an order (P)',
          disabled: !lead.takesOrders || !book.isOpen(),
          run: () => book.suggest(),
        },
        { label: 'Clear the order (Delete)', disabled: !order.move, run: () => book.clear() },
        'separator',
        { label: 'Override…', disabled: !canOverride, run: () => (overriding = detail.flyer) },
      ]}
    />
    <button
      class="quiet small icon"
      aria-label="Back to all flyers"
      title="Back to all flyers (Esc)"
      onclick={() => (book.selected = [])}
    >
      <X />
    </button>
  </header>
  <p class="small state">{describeState(lead)}</p>
  {#if lead.effects.length > 0}<p class="muted small">{lead.effects.join(', ')}</p>{/if}

  {#if book.byHand.includes(lead) && detail.options}
    {#if !lead.ground}<Course
        {book}
        {lead}
        {preview}
        {onheight}
        grid={GRIDS[scene.frame.rules]}
        options={detail.options}
      />
    {:else if preview?.refusal}<p class="field-problem" role="status">Not legal: {preview.refusal}.</p>{/if}
    <div class="pair">
      <Select
        label="Target"
        hideLabel
        value={order.target}
        options={[{ value: undefined, label: 'No target' }, ...optionsById(order.action === 'land' ? decks : foes)]}
        onchange={aimAt}
      />
      <Select
        label="Action"
        hideLabel
        value={order.action}
        options={[
          { value: undefined, label: lead.ground ? 'Shoot' : 'Fly and fight' },
          ...detail.options.actions.map((value) => ({
            value,
            label: ACTION_NAMES[value],
            disabled: value === 'land' && decks.length === 0,
          })),
        ]}
        onchange={act}
      />
    </div>
    {#if preview}<Prospects {preview} flyerName={lead.name} />{/if}
    {#if others === 0}
      <Fold title="Choose weapons"><Arms {book} {foes} handle={scene.handle} flyer={detail.flyer} /></Fold>
    {/if}
  {/if}
  {#if lead.takesOrders}
    <Checkbox
      label="The pilot {lead.ground ? 'commands' : 'flies'} {others > 0 ? 'these' : 'this one'}"
      checked={isPiloted(lead)}
      onchange={(piloted) => pilotFlyers(book.selection, piloted)}
    />
  {/if}
  <VeilControls keys={scene.keys} selection={book.selection} />
  <Figures flyer={detail.flyer} canChangeHp={canOverride} />
  {#each detail.flyer.profile.reminders as reminder, index (index)}<p class="callout small">{reminder}</p>{/each}
</section>

{#if overriding}<OverrideDialog
    flyer={overriding}
    ceiling={scene.ceiling}
    onclose={() => (overriding = undefined)}
  />{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  header,
  .pair {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  h2,
  .pair > :global(*) {
    flex: 1;
    min-width: 0;
  }
  .state {
    margin-block: -0.3rem -0.2rem;
    color: var(--ink);
  }
  h2 {
    font-size: 1.25rem;
  }
</style>
