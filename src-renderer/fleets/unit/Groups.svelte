<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { describeComplement, describeTraits, ROLE_PLURALS } from '@shared/fleet/describe'
  import { groupSchema, ROLES, TRAITS, type Group, type Role } from '@shared/fleet/group'
  import { withoutGroup } from '@shared/fleet/refit'
  import type { Unit } from '@shared/fleet/unit'
  import { capitalise, formatNumber } from '@shared/wording'
  import Fold from '../Fold.svelte'
  import Form from '../Form.svelte'
  import { append, type Lens } from '../lens'
  import Item from './Item.svelte'
  import Ticks from './Ticks.svelte'
  import { groupControls } from './unit-controls'

  const { of }: { of: Lens<Unit> } = $props()
  const aboard = $derived(of.at('aboard'))
  let added = $state<number>()

  const gistOf = (group: Group): string =>
    [
      group.officer ? `${group.role} officers` : ROLE_PLURALS[group.role],
      group.hd ? `${group.hd} HD` : `level ${group.level}`,
      `AC ${formatNumber(group.ac)}`,
      describeTraits(group.traits),
    ]
      .filter(Boolean)
      .join(' · ')

  function add(role: Role): unknown {
    added = aboard.value.length
    return append(aboard, groupSchema.parse({ name: capitalise(ROLE_PLURALS[role]), role, count: 1 }))
  }
</script>

<Fold title="Aboard each" gist={describeComplement(of.value) || 'Nobody'}>
  {#each aboard.value as group, index (index)}
    <Item
      title="{formatNumber(group.count)} {group.name}"
      gist={gistOf(group)}
      open={index === added}
      onremove={() => of.update((unit) => withoutGroup(unit, index))}
    >
      <Form of={aboard.at(index)} controls={groupControls(of.value)} />
      <Ticks label="Traits" of={aboard.at(index).at('traits')} values={TRAITS} />
    </Item>
  {/each}
  <div class="row">
    {#each ROLES as role (role)}
      <button class="small" aria-label="Add {ROLE_PLURALS[role]}" onclick={() => add(role)}>
        <Plus />{capitalise(ROLE_PLURALS[role])}
      </button>
    {/each}
    <span class="muted small">Handlers fly the vessel and do not fight.</span>
  </div>
</Fold>
