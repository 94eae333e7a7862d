<!-- The named characters: their hit points, and what each will do. It stays open whatever is selected. -->
<script lang="ts">
  import type { Scene } from '@shared/skirmish/frame'
  import type { AimedAction, CharacterRow } from '@shared/skirmish/party-panel'
  import { sortBy } from 'es-toolkit'
  import { query } from '../../../ipc/query.svelte'
  import { partyOf } from '../../../party/characters'
  import { workspace } from '../../../storage/workspace.svelte'
  import type { OrderBook } from '../orders.svelte'
  import ActionButton from './ActionButton.svelte'
  import CharacterCard from './CharacterCard.svelte'

  interface Props {
    scene: Scene
    book: OrderBook
    /** The declared actions belong to the moment on show. */
    showsActions: boolean
    canChangeHp: boolean
    onaim: (caster: CharacterRow, action: AimedAction) => unknown
  }
  const { scene, book, showsActions, canChangeHp, onaim }: Props = $props()

  /** With more than this, the cards are cut down so that everyone's hit points stay in view. */
  const MOST_FULL_CARDS = 5

  /** Raising someone puts them last aboard, but not last in the party. */
  function inPartyOrder(rows: readonly CharacterRow[]): CharacterRow[] {
    const names = partyOf(workspace.campaign).map(({ name }) => name)
    return sortBy(rows, [({ name }) => (names.includes(name) ? names.indexOf(name) : names.length)])
  }

  let withOthers = $state(false)
  const panel = query('fightParty.panel', () => ({
    handle: scene.handle,
    orders: book.orders,
    actions: showsActions ? book.actions : {},
    withOthers,
    withOutlooks: showsActions && !scene.question,
  }))
</script>

{#snippet cards(rows: readonly CharacterRow[], isMarked: boolean)}
  <ul class="plain-list">
    {#each rows as row (row.number)}
      <CharacterCard {row} {canChangeHp} {showsActions} {isMarked} isBrief={rows.length > MOST_FULL_CARDS}>
        <ActionButton {row} {book} handle={scene.handle} {onaim} />
      </CharacterCard>
    {/each}
  </ul>
{/snippet}

{#if panel.error}
  <p class="problem">{panel.error}</p>
{:else if panel.value && panel.value.players.length + panel.value.otherCount > 0}
  {const { players, others, otherCount, jointAttacks } = $derived(panel.value)}
  <section
    class={['card', { filling: players.some(({ spells }) => spells.length > 0) }]}
    aria-label={players.length > 0 ? 'The party' : 'Named characters'}
  >
    <h2 class="visually-hidden">Characters</h2>
    {#if jointAttacks.length > 0}
      <div class="row" role="group" aria-label="All attack">
        <span class="field-label" title="Those who are casting, steering or moving go on with that">All attack</span>
        {#each jointAttacks as { foe, actions }, index (index)}
          <button class="small" disabled={!book.isOpen()} onclick={() => book.declare(actions)}>{foe}</button>
        {/each}
      </div>
    {/if}
    {#if players.length > 0}{@render cards(inPartyOrder(players), false)}{/if}
    {#if otherCount > 0}
      <details bind:open={withOthers}>
        <summary>
          {players.length > 0 ? 'Other' : 'Named'} characters <span class="muted small">{otherCount}</span>
        </summary>
        {@render cards(others, true)}
      </details>
    {/if}
  </section>
{/if}

<style>
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 2.2rem;
    padding: 0;
    overflow-y: auto;
  }
  .filling {
    flex: 1;
    max-height: 60rem;
  }
  ul {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
  }
  .row {
    gap: 0.25rem;
    padding: 0.3rem 0.5rem 0.4rem;
    border-bottom: 1px solid var(--rule-strong);
  }
  .field-label {
    width: min-content;
    line-height: 1.1;
  }
  .row button {
    flex: 1;
    align-self: stretch;
    max-width: 100%;
    padding: 0.1rem 0.2rem;
    line-height: 1.1;
  }
  summary {
    padding-inline: 0.5rem;
    outline-offset: -2px;
  }
</style>
