<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { describeCharacter, describeDamage } from '@shared/fleet/describe'
  import { READ } from '@shared/fleet/figures'
  import { unlistedCount } from '@shared/fleet/refit'
  import { fullHull, type Unit, type Vessel } from '@shared/fleet/unit'
  import { fitAboard, isSingledOut } from '@shared/fleet/vessels'
  import { formatNumber } from '@shared/wording'
  import CharacterMenu from '../../party/CharacterMenu.svelte'
  import CharacterEditor from '../../party/editor/CharacterEditor.svelte'
  import Field from '../../ui/Field.svelte'
  import { optional, wholeNumber } from '../../ui/readers'
  import type { Controls } from '../controls'
  import Form from '../Form.svelte'
  import { append, type Lens } from '../lens'
  import Item from './Item.svelte'

  /** `hitPoints` are those of a whole creature. */
  const { unit, of, hitPoints }: { unit: Unit; of: Lens<Vessel>; hitPoints?: number } = $props()
  const vessel = $derived(of.value)
  const characters = $derived(of.at('characters'))
  let added = $state<number>()

  const FALLEN = ['dead', 'wounded'] as const

  const controls: Controls<Vessel> = $derived({
    ...(vessel.count === 1 && { name: { label: 'Vessel name', read: optional(READ.name), span: 2 } }),
    damage: { label: 'Hull damage', read: wholeNumber(0, fullHull(unit) - 1) },
    ...(!isSingledOut(vessel) && {
      count: { label: 'How many alike', read: wholeNumber(1, vessel.count + unlistedCount(unit)) },
    }),
  })

  const headsOf = (fate: (typeof FALLEN)[number]): Lens<number[]> =>
    of.at(fate).tidied((heads) => unit.aboard.map((_, group) => heads[group] ?? 0))

  function addCharacter(): unknown {
    added = characters.value.length
    return append(characters, { name: 'New character', level: 1 })
  }
</script>

<Form {of} {controls} />

{#if vessel.partDamage}
  <div class="row">
    <span class="small">
      It is also hurt by less than a {unit.kind === 'ship' ? 'hull point' : 'Hit Die'}{#if hitPoints}, which leaves {describeDamage(
          unit,
          vessel,
          hitPoints,
        )}{/if}.
    </span>
    <button class="small" onclick={() => of.update(({ partDamage, ...mended }) => mended)}>Clear that</button>
  </div>
{/if}

{#if unit.aboard.length > 0}
  <table>
    <thead>
      <tr>
        <th>Aboard</th><th class="number">Fit</th><th class="count-box">Dead</th><th class="count-box">Wounded</th>
      </tr>
    </thead>
    <tbody>
      {#each unit.aboard as { name }, group (group)}
        {const fit = $derived(fitAboard(unit, vessel, group))}
        <tr>
          <td class="name">{name}</td>
          <td class="number">{formatNumber(fit)}</td>
          {#each FALLEN as fate (fate)}
            {const heads = $derived(vessel[fate][group] ?? 0)}
            <td>
              <Field
                label="{name} {fate}"
                hideLabel
                value={heads}
                read={wholeNumber(0, heads + fit)}
                onchange={headsOf(fate).at(group).set}
              />
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

{#each characters.value as character, index (character.id)}
  <Item title={character.name} gist={describeCharacter(character)} open={index === added}>
    {#snippet action()}<CharacterMenu characterId={character.id ?? ''} />{/snippet}
    <CharacterEditor of={characters.at(index)} />
  </Item>
{/each}
{#if vessel.count === 1}
  <div><button class="small" aria-label="Add a character" onclick={addCharacter}><Plus />Character</button></div>
{/if}
