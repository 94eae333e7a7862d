<!-- A character at a glance, which opens into their editor. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import type { CampaignCharacter } from '@shared/campaign/character'
  import { figuresOf } from '@shared/campaign/forces'
  import { vesselIdsInFights } from '@shared/campaign/skirmishes'
  import { whereaboutsOf } from '@shared/campaign/whereabouts'
  import { SAVES } from '@shared/fleet/skirmish-stats'
  import { capitalise, countOf, formatNumber } from '@shared/wording'
  import { query } from '../ipc/query.svelte'
  import Gauge from '../skirmish/fight/Gauge.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import HpBox from '../ui/HpBox.svelte'
  import { optionsById } from '../ui/options'
  import Select from '../ui/Select.svelte'
  import { keepFocusWithin } from '../ui/take-focus'
  import CharacterMenu from './CharacterMenu.svelte'
  import { characterLens, fillEmptySlots } from './characters'
  import CharacterEditor from './editor/CharacterEditor.svelte'
  import SpellsAtAGlance from './SpellsAtAGlance.svelte'

  interface Props {
    character: CampaignCharacter
    /** A tall sheet with all their spells and items, in place of one row. */
    isSheet: boolean
    open: boolean
    ontoggle: () => void
  }
  const { character, isSheet, open, ontoggle }: Props = $props()
  const { id: characterId, name, level, location, player, spells = [], conditions = [] } = $derived(character)

  const mostCarried = $derived(isSheet ? 12 : 4)

  const answer = query('party.summarise', () => ({
    character: figuresOf(character),
    spells: workspace.campaign.ruleChanges.spells,
  }))
  const summary = $derived(answer.value)
  const whereabouts = $derived(whereaboutsOf(workspace.campaign, character))
  const isDead = $derived(location.at === 'dead')
  const isInTrouble = $derived(['dead', 'captive', 'adrift'].includes(location.at))
  const isFighting = $derived(
    location.at === 'aboard' && vesselIdsInFights(workspace.campaign.skirmishes).has(location.vesselId),
  )
  const spellsLeft = $derived(spells.filter(({ cast }) => !cast).length)
  const captors = $derived([{ value: null, label: 'Someone else' }, ...optionsById(workspace.fleets)])
</script>

<article class={[isSheet ? 'sheet' : 'card', { dead: isDead, open }]} aria-label={name} {@attach keepFocusWithin}>
  <div class={['glance', { card: isSheet }]}>
    <div class="who">
      <button class="quiet" aria-expanded={open} onclick={ontoggle}>
        {#if open}<ChevronDown />{:else}<ChevronRight />{/if}<span class="name">{name}</span>
      </button>
      <p class="muted small name">
        {character.class ? capitalise(character.class) : 'Level'}
        {level} · <span class={{ 'badge warning': isInTrouble }}>{whereabouts}</span>
      </p>
      {#if isFighting}<p class="small"><span class="badge warning">As before the skirmish</span></p>{/if}
    </div>

    {#if summary}
      {const { figures, experience, nextLevelAt } = $derived(summary)}
      {const carried = $derived(summary.carried.filter(({ left }) => left !== 0))}
      {const hp = $derived(isDead ? 0 : (character.currentHp ?? figures.hp))}
      <div class="health">
        <HpBox {name} onchange={(change) => workspace.dispatch({ type: 'character.changeHp', characterId, change })}>
          <span>
            <strong class="hp">{formatNumber(hp)}</strong> <span class="muted">of {formatNumber(figures.hp)} hp</span>
          </span>
        </HpBox>
        <Gauge share={hp / figures.hp} />
      </div>
      <dl>
        <div>
          <dt>AC</dt>
          <dd>{formatNumber(figures.ac)}</dd>
        </div>
        <div>
          <dt>THAC0</dt>
          <dd>{formatNumber(figures.thac0)}</dd>
        </div>
        {#each SAVES as save (save)}
          <div class="save" title="Save against {save}">
            <dt>{capitalise(save)}</dt>
            <dd>{figures.saves[save]}</dd>
          </div>
        {/each}
      </dl>
      <ul class="plain-list small">
        {#each conditions as { name: condition, daysLeft }, index (index)}
          <li class="ailing">{condition}{daysLeft ? `, ${countOf(daysLeft, 'day')}` : ''}</li>
        {/each}
        {#if spells.length > 0}
          <li>{spellsLeft} of {countOf(spells.length, 'spell')} left</li>
        {:else if figures.slots.some(Boolean)}
          <li>
            <button class="small" onclick={() => fillEmptySlots(() => characterLens(character))}>
              Prepare usual spells
            </button>
          </li>
        {/if}
        {#each carried.slice(0, mostCarried) as { name: item, left }, index (index)}<li>
            {item}{left === null ? '' : `: ${left}`}
          </li>{/each}
        {#if carried.length > mostCarried}<li>and {carried.length - mostCarried} more</li>{/if}
        {#if player}
          <li class="muted">
            {formatNumber(experience)}
            {nextLevelAt === undefined ? '' : `of ${formatNumber(nextLevelAt)}`} XP
            {#if experience >= (nextLevelAt ?? Infinity)}<span class="badge">enough for level {level + 1}</span>{/if}
          </li>
        {/if}
      </ul>
      {#if isSheet && spells.length > 0}<div class="spells"><SpellsAtAGlance levels={summary.spellLevels} /></div>{/if}
    {/if}
    <div class="menu-cell"><CharacterMenu {characterId} /></div>
  </div>

  {#if open}
    <div class={['editor stack', { card: isSheet }]}>
      {#if location.at === 'captive'}
        <div class="captor">
          <Select
            label="Held by"
            value={location.captorId}
            options={captors}
            onchange={(captorId) =>
              workspace.dispatch({ type: 'character.setFate', characterId, fate: 'captive', captorId })}
          />
        </div>
      {/if}
      <CharacterEditor of={characterLens(character)} />
    </div>
  {/if}
</article>

<style>
  article {
    padding: 0.5rem 0.8rem 0.5rem 0.4rem;
  }
  .dead,
  .dead > .card {
    background: var(--sunken);
  }
  .glance {
    display: grid;
    grid-template-columns: minmax(10rem, 1fr) 7.5rem 24.5rem minmax(9rem, 1fr) auto;
    align-items: center;
    gap: 0.9rem;
  }
  .who button {
    gap: 0.2rem;
    min-height: 0;
    padding: 0 0.3rem;
    font: 600 1.4rem/1.2 var(--serif);
    text-align: left;
  }
  .who button > :global(svg) {
    width: 1.1rem;
    color: var(--ink-soft);
  }
  .who p {
    padding-left: 1.7rem;
  }
  .who .badge {
    display: inline-block;
    border-radius: 0.4rem;
    white-space: normal;
  }
  .health {
    display: grid;
    justify-items: center;
    gap: 0.15rem;
    white-space: nowrap;
  }
  .hp {
    font-size: 1.55rem;
    line-height: 1;
  }
  .health :global(.gauge) {
    width: 100%;
  }
  dl {
    display: flex;
    justify-content: space-between;
    text-align: center;
  }
  dl > div {
    min-width: 2.2rem;
  }
  dt {
    color: var(--ink-soft);
    font-size: 0.78rem;
  }
  dd {
    font-size: 1.2rem;
    font-weight: 600;
  }
  .save dd {
    font-weight: 400;
  }
  :not(.save) + .save {
    padding-left: 0.6rem;
    border-left: 1px solid var(--rule);
  }
  ul {
    padding-left: 0.5rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  li > button {
    margin-bottom: 0.15rem;
  }
  .dead .badge {
    background: var(--danger-wash);
  }
  .dead :is(.badge, .hp),
  .ailing {
    color: var(--danger);
    font-weight: 600;
  }
  .menu-cell {
    grid-column: 5;
  }
  .editor {
    margin: 0.6rem 0 0.3rem 0.5rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--rule);
  }
  .captor {
    max-width: 18rem;
  }
  /* Two rows: the name and hit points, and under them the figures and what is carried. */
  @media (width < 1200px) {
    .glance {
      grid-template-columns: 24.5rem minmax(0, 1fr) 7.5rem auto;
      row-gap: 0.3rem;
    }
    .who {
      grid-column: span 2;
    }
    .menu-cell {
      grid-area: 1 / 4;
    }
    dl {
      padding-left: 1.2rem;
    }
    ul {
      display: flex;
      flex-wrap: wrap;
      grid-column: span 3;
      column-gap: 1rem;
    }
  }

  .sheet {
    display: contents;
    .glance {
      grid-template-columns: minmax(0, 1fr) 8rem auto;
      align-content: start;
    }
    .menu-cell {
      grid-area: 1 / 3;
    }
    .who {
      margin-left: -0.5rem;
    }
    dl,
    ul,
    .spells,
    .editor {
      grid-column: 1 / -1;
    }
    dl {
      padding: 0.5rem 0;
      border-block: 1px solid var(--rule);
    }
    ul {
      padding: 0;
      columns: 2;
      line-height: 1.5;
    }
    .editor {
      margin: 0;
    }
    &.open > .card {
      border-color: var(--accent);
    }
  }
</style>
