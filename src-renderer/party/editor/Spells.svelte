<!-- A caster's spells, level by level against their slots. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import type { Character } from '@shared/fleet/character'
  import type { FreeFormSpell, PreparedSpell } from '@shared/party/spell'
  import type { SpellCard } from '@shared/party/spell-card'
  import { range } from 'es-toolkit'
  import { append, removeAt, type Lens } from '../../fleets/lens'
  import Menu, { type MenuItem } from '../../ui/Menu.svelte'
  import { fillEmptySlots } from '../characters'
  import FreeFormSpellDialog from '../FreeFormSpellDialog.svelte'

  interface Props {
    of: Lens<Character>
    slots: readonly number[]
    cards: readonly SpellCard[]
  }
  const { of, slots, cards }: Props = $props()
  const spells = $derived(of.at('spells').or([]))
  /** With an `index`, it takes the place of that spell. */
  let describing = $state.raw<{ spell: Partial<FreeFormSpell>; index?: number }>()

  /** The DM may give anyone any spell. One that is not of their class goes at the lowest level that it has. */
  const choices = $derived(
    cards.flatMap(({ id, name, summary, levels }) => {
      const own = of.value.class && levels[of.value.class]
      const level = own ?? Math.min(...Object.values(levels))
      return id === null ? [] : { id, name, summary, level, isOfClass: own !== undefined }
    }),
  )

  const cardOf = ({ spell }: PreparedSpell): { name: string; level: number; summary?: string } =>
    typeof spell === 'string' ? (choices.find(({ id }) => id === spell) ?? { name: spell, level: 1 }) : spell

  const prepared = $derived(spells.value.map((one, index) => ({ ...cardOf(one), cast: one.cast === true, index })))
  const levels = $derived(range(1, Math.max(slots.length, ...prepared.map(({ level }) => level)) + 1))
  const preparedAt = (level: number): typeof prepared => prepared.filter((one) => one.level === level)
  const hasEmptySlots = $derived(slots.some((count, index) => preparedAt(index + 1).length < count))

  function menuFor(level: number): MenuItem[] {
    const itemsOf = (isOwn: boolean): MenuItem[] =>
      choices
        .filter((choice) => choice.level === level && choice.isOfClass === isOwn)
        .map(({ id, name }) => ({
          label: isOwn ? name : `${name} (another class’s)`,
          run: () => append(spells, { spell: id }),
        }))
    const freeForms = spells.value.flatMap(({ spell }, index): MenuItem[] =>
      typeof spell !== 'string' && spell.level === level
        ? [
            { label: `${spell.name} again`, run: () => append(spells, { spell }) },
            { label: `Edit ${spell.name}…`, run: () => (describing = { spell, index }) },
          ]
        : [],
    )
    const another = { label: 'Something else…', run: () => (describing = { spell: { level } }) }
    return [itemsOf(true), itemsOf(false), [...freeForms, another]]
      .filter((items) => items.length > 0)
      .flatMap((items, index): MenuItem[] => (index > 0 ? ['separator', ...items] : items))
  }

  const toggle = (index: number): unknown =>
    spells.at(index).update(({ spell, cast }) => (cast ? { spell } : { spell, cast: true }))

  const save = (spell: FreeFormSpell, index: number | undefined): unknown =>
    index === undefined ? append(spells, { spell }) : spells.at(index).update((before) => ({ ...before, spell }))
</script>

<section class="stack" aria-label="Spells">
  <div class="row">
    <h4>Spells</h4>
    <button type="button" class="small" disabled={!hasEmptySlots} onclick={() => fillEmptySlots(() => of)}>
      Fill empty slots
    </button>
    <button
      type="button"
      class="small"
      disabled={!prepared.some(({ cast }) => cast)}
      onclick={() => spells.update((all) => all.map(({ spell }) => ({ spell })))}
    >
      Restore all
    </button>
  </div>
  {#each levels as level (level)}
    {const here = $derived(preparedAt(level))}
    {const room = $derived(slots[level - 1] ?? 0)}
    <div class="level" role="group" aria-label="Level {level} spells">
      <span class={['small', here.length > room ? 'over' : 'muted']}>
        <b>Level {level}</b> · {here.length} of {room}
      </span>
      <div class="row">
        {#each here as { name, summary, cast, index } (index)}
          <span class={['chip', { cast }]}>
            <button
              type="button"
              class="quiet small name"
              aria-label="{name}: {cast ? 'cast' : 'ready'}"
              title={summary}
              onclick={() => toggle(index)}
            >
              {name}
            </button>
            <button
              type="button"
              class="quiet small icon"
              aria-label="Forget {name}"
              onclick={() => removeAt(spells, index)}
            >
              <X />
            </button>
          </span>
        {/each}
        <Menu label="Prepare a level {level} spell" class="small icon" items={menuFor(level)}><Plus /></Menu>
      </div>
    </div>
  {/each}
  {#if prepared.length > 0}<p class="muted small">Click a spell to mark it cast, or ready again.</p>{/if}
</section>

{#if describing}
  {const { spell, index } = $derived(describing)}
  <FreeFormSpellDialog
    {spell}
    submitLabel="Prepare"
    onsubmit={(described) => save(described, index)}
    onclose={() => (describing = undefined)}
  />
{/if}

<style>
  section {
    gap: 0.3rem;
  }
  h4 {
    flex: 1;
  }
  .level {
    display: grid;
    grid-template-columns: 7rem minmax(0, 1fr);
    align-items: start;
  }
  .level > span {
    padding-top: 0.3rem;
    white-space: nowrap;
  }
  .level .row {
    gap: 0.2rem;
  }
  .over {
    color: var(--danger);
  }
  .chip {
    display: inline-flex;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  .chip .name {
    padding-right: 0.1rem;
  }
  .chip .icon {
    color: var(--ink-soft);
  }
  .cast {
    background: var(--sunken);
    color: var(--ink-soft);
  }
  .cast .name {
    text-decoration: line-through;
  }
</style>
