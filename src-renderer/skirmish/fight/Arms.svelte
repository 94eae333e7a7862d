<!-- The finer points of one flyer's attack. Each is chosen for the best unless the DM says otherwise. Named characters have actions instead. -->
<script lang="ts">
  import type { Piece } from '@shared/skirmish/frame'
  import type { Order } from '@shared/skirmish/order'
  import { bodyOf, isFit, type Flyer } from '@shared/skirmish/state'
  import { capitalise } from '@shared/wording'
  import { query } from '../../ipc/query.svelte'
  import Select from '../../ui/Select.svelte'
  import { optionsById } from '../../ui/options'
  import type { OrderBook } from './orders.svelte'

  const { book, handle, flyer, foes }: { book: OrderBook; handle: number; flyer: Flyer; foes: readonly Piece[] } =
    $props()

  const BEST = { value: undefined, label: 'The best' }
  const order: Partial<Order> = $derived(book.orders[flyer.id] ?? {})
  const target = query('skirmish.flyer', () =>
    order.target === undefined ? undefined : { handle, flyer: order.target },
  )
  const victims = $derived(target.value?.flyer.fighters.filter(isFit) ?? [])
  const { passes } = $derived(bodyOf(flyer).figures)

  function fire(seat: number, arm: number | null | undefined): unknown {
    const { id } = flyer
    return book.amend(() => {
      const others = (book.orders[id]?.fire ?? []).filter((choice) => choice.seat !== seat)
      return { fire: arm === undefined ? others : [...others, { seat, arm }] }
    })
  }
</script>

<div class="fields">
  {#if victims.length > 1}
    <Select
      label="Aim at"
      value={order.targetSeat}
      options={[BEST, ...victims.map(({ seat, figures }) => ({ value: seat, label: figures.name }))]}
      onchange={(targetSeat) => book.amend({ targetSeat })}
    />
  {/if}
  {#if flyer.profile.kind === 'ship'}
    <Select
      label="Other guns at"
      value={order.secondTarget}
      options={[
        BEST,
        ...optionsById(foes.filter(({ id }) => id !== order.target)),
        { value: null, label: 'Hold fire' },
      ]}
      onchange={(secondTarget) => book.amend({ secondTarget })}
    />
  {:else}
    <Select
      label="On a pass"
      value={order.pass}
      options={[
        BEST,
        ...passes.map((blows, value) => ({ value, label: capitalise(blows.map(({ name }) => name).join(' and ')) })),
        { value: null, label: 'Only shoot' },
      ]}
      onchange={(pass) => book.amend({ pass })}
    />
  {/if}
  {#each flyer.fighters.filter((fighter) => isFit(fighter) && !fighter.character && fighter.arms.length > 0) as { seat, figures, arms } (seat)}
    <Select
      label="{figures.name} uses"
      value={order.fire?.find((choice) => choice.seat === seat)?.arm}
      options={[
        BEST,
        ...arms.map(({ weapon, charges }, value) => ({
          value,
          label: `${capitalise(weapon.name)}${charges === null ? '' : ` (${charges} left)`}`,
          disabled: charges === 0,
        })),
        { value: null, label: 'Hold fire' },
      ]}
      onchange={(arm) => fire(seat, arm)}
    />
  {/each}
</div>

<style>
  .fields {
    align-items: end;
  }
</style>
