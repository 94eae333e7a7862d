<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { READ } from '@shared/fleet/figures'
  import { MOST_VESSELS } from '@shared/fleet/unit'
  import CatalogueSearch from '../fleets/CatalogueSearch.svelte'
  import { recounted } from '../fleets/editing'
  import { append, removeAt } from '../fleets/lens'
  import Choice from '../ui/Choice.svelte'
  import Field from '../ui/Field.svelte'
  import { wholeNumber } from '../ui/readers'
  import { draftLens } from './draft'

  const WHO = [
    { value: 'party', label: 'A party' },
    { value: 'flyer', label: 'One flyer' },
  ] as const
  const draft = $derived(draftLens())
  const { party, flyer } = $derived(draft.value)
  const units = $derived(draft.at('party').at('units'))
  const who: 'party' | 'flyer' = $derived(draft.value.who === 'flyer' ? 'flyer' : 'party')
</script>

<Choice label="Who flies" value={who} options={WHO} onchange={draft.at('who').set} />
{#if who === 'party'}
  <Field label="Party’s name" value={party.name} read={READ.name} onchange={draft.at('party').at('name').set} />
  <div>
    <CatalogueSearch
      onpick={({ unit }, count) => append(units, { ...unit, count: count || 1 })}
      oncount={(name, count) => units.update((all) => all.with(-1, recounted(all.at(-1), name, count || 1)))}
    />
  </div>
  {#each party.units as unit, index (index)}
    <div class="member">
      <Field
        label="Number of {unit.name}"
        hideLabel
        value={unit.count}
        read={wholeNumber(1, MOST_VESSELS)}
        onchange={units.at(index).at('count').set}
      />
      <span class="name">{unit.name} <span class="muted small">speed {unit.airSpeed}</span></span>
      <button class="quiet icon" aria-label="Remove {unit.name}" onclick={() => removeAt(units, index)}>
        <X />
      </button>
    </div>
  {/each}
{:else}
  <div><CatalogueSearch single onpick={({ unit }) => draft.at('flyer').set({ ...unit, count: 1 })} /></div>
  {#if flyer}
    {const figures = $derived(draft.at('flyer').or(flyer))}
    <div class="fields">
      <Field label="Name" value={flyer.name} read={READ.name} onchange={figures.at('name').set} />
      <Field label="Air speed" value={flyer.airSpeed} read={READ.airSpeed} onchange={figures.at('airSpeed').set} />
      {#if flyer.kind === 'creature'}
        <Field
          label="HD"
          value={flyer.hd}
          read={READ.hd}
          onchange={(hd) => figures.update((latest) => ({ ...latest, hd }), '.hd')}
        />
      {/if}
    </div>
  {/if}
{/if}

<style>
  .member {
    display: grid;
    grid-template-columns: 4.5rem minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: center;
  }
</style>
