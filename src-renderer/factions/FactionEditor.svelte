<!-- One faction: its name and livery, its enemies, its allies and its forces. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import X from '@lucide/svelte/icons/x'
  import type { ActionDraft } from '@shared/campaign/action'
  import { forcesOf } from '@shared/campaign/forces'
  import { READ } from '@shared/fleet/figures'
  import { FACTION_COLOURS, FACTION_SHAPES, findFaction, type Faction, type Livery } from '@shared/war/faction'
  import { partition } from 'es-toolkit'
  import { workspace } from '../storage/workspace.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Field from '../ui/Field.svelte'
  import { optionsOf } from '../ui/options'
  import Select from '../ui/Select.svelte'
  import LiveryBadge from './LiveryBadge.svelte'
  import { optionsByFaction } from './options'

  interface Props {
    faction: Faction
    /** Dispatches, and shows what came of it. */
    act: (action: ActionDraft) => Promise<void>
  }
  const { faction, act }: Props = $props()
  const { id: factionId, name, livery, hostileTo, allies = [] } = $derived(faction)
  const { campaign } = $derived(workspace)
  const others = $derived(Object.values(campaign.factions).filter(({ id }) => id !== factionId))
  const [members, outsiders] = $derived(partition(forcesOf(campaign), (force) => force.factionId === factionId))

  /** From the faction as it stands when its turn comes, since leaving the name's box may have just changed that. */
  const edit = (changes: Partial<Livery>, newName?: string): Promise<unknown> =>
    workspace.dispatch(({ factions }) => {
      const latest = findFaction(factions, factionId) ?? faction
      return { type: 'faction.edit', factionId, name: newName ?? latest.name, livery: { ...latest.livery, ...changes } }
    })
</script>

{#snippet relation(label: string, ticked: readonly string[], onchange: (otherId: string, holds: boolean) => unknown)}
  <div class="line" role="group" aria-label={label}>
    <span class="field-label" aria-hidden="true">{label}</span>
    <div class="row others">
      {#each others as other (other.id)}
        <Checkbox
          label={other.name}
          checked={ticked.includes(other.id)}
          onchange={(holds) => onchange(other.id, holds)}
        />
      {/each}
    </div>
  </div>
{/snippet}

<section aria-label={name}>
  <LiveryBadge {livery} size="2.15rem" />
  <div class="details">
    <Field label="Name" hideLabel lazy value={name} read={READ.name} onchange={(typed) => edit({}, typed)} />
    <Select
      label="Colour"
      hideLabel
      value={livery.colour}
      options={optionsOf(FACTION_COLOURS)}
      onchange={(colour) => edit({ colour })}
    />
    <Select
      label="Shape"
      hideLabel
      value={livery.shape}
      options={optionsOf(FACTION_SHAPES)}
      onchange={(shape) => edit({ shape })}
    />
    <button
      class="quiet icon danger"
      aria-label="Delete {name}"
      onclick={() => act({ type: 'faction.delete', factionId })}
    >
      <Trash />
    </button>
  </div>
  {#if others.length > 0}
    {@render relation('At war with', hostileTo, (otherId, isHostile) =>
      act({ type: 'faction.setHostility', factionId, otherId, isHostile }),
    )}
    {@render relation('Allied with', allies, (otherId, isAllied) =>
      act({ type: 'faction.setAlliance', factionId, otherId, isAllied }),
    )}
  {/if}
  <div class="line" role="group" aria-label="Forces">
    <span class="field-label" aria-hidden="true">Forces</span>
    <div class="row forces">
      {#each members as force (force.id)}
        <span class="member">
          <span class="name">{force.name}</span>
          <button
            class="quiet small icon"
            aria-label="Take {force.name} out of {name}"
            onclick={() => act({ type: 'faction.join', forceId: force.id, factionId: null })}
          >
            <X />
          </button>
        </span>
      {/each}
      {#if outsiders.length > 0}
        <Select
          label="Add a force"
          hideLabel
          value=""
          options={[{ value: '', label: 'Add a force…' }, ...optionsByFaction(campaign, outsiders)]}
          onchange={(forceId) => forceId && act({ type: 'faction.join', forceId, factionId })}
        />
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.35rem 0.6rem;
    padding-top: 0.8rem;
    border-top: 1px solid var(--rule);
  }
  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5.4rem 6.4rem auto;
    gap: 0.4rem;
    align-items: start;
  }
  .details :global(input) {
    font: 600 1.1rem var(--serif);
  }
  .line {
    display: grid;
    grid-column: 2;
    grid-template-columns: 5.2rem minmax(0, 1fr);
    align-items: baseline;
  }
  .line > span {
    align-self: start;
    line-height: 1.75rem;
  }
  .others {
    gap: 0 1rem;
  }
  .forces {
    gap: 0.3rem;
  }
  .forces :global(select) {
    width: auto;
    field-sizing: content;
    min-height: 1.75rem;
    padding-block: 0;
  }
  .member {
    display: inline-flex;
    align-items: center;
    max-width: 100%;
    padding-left: 0.5rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
