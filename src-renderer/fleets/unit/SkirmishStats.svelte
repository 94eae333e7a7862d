<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { followingAttacks } from '@shared/fleet/refit'
  import { QUIRKS, type SkirmishStats } from '@shared/fleet/skirmish-stats'
  import Fold from '../Fold.svelte'
  import Form from '../Form.svelte'
  import { append, removeAt, type Lens } from '../lens'
  import Item from './Item.svelte'
  import { ATTACK, ROUTINES, STATS } from './skirmish-controls'
  import Ticks from './Ticks.svelte'

  const { of }: { of: Lens<SkirmishStats> } = $props()
  const attacks = $derived(of.tidied(followingAttacks).at('attacks').or([]))
  let added = $state<number>()

  const gist = $derived(
    [of.value.class && `Class ${of.value.class}`, of.value.size, ...attacks.value.map(({ name }) => name)]
      .filter(Boolean)
      .join(' · ') || 'Estimated',
  )

  function add(): unknown {
    added = attacks.value.length
    return append(attacks, { name: `attack ${added + 1}`, damage: '1d6' })
  }
</script>

<Fold title="Skirmish statistics" {gist}>
  <Form {of} controls={STATS} />
  <Ticks label="Quirks" of={of.at('quirks').or([])} values={QUIRKS} />
  {#each attacks.value as { name, count = 1, damage, effect }, index (index)}
    <Item
      title="{count} × {name}"
      gist={[damage, effect].filter(Boolean).join(' and ')}
      open={index === added}
      onremove={() => removeAt(attacks, index)}
    >
      <Form of={attacks.at(index)} controls={ATTACK} />
    </Item>
  {/each}
  <div><button class="small" aria-label="Add an attack" onclick={add}><Plus />Attack</button></div>
  <Form {of} controls={ROUTINES} />
</Fold>
