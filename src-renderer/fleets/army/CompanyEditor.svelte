<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import { bodiesOf, MOST_GROUPS, withBodies, type Body } from '@shared/army/company'
  import { describeEngines } from '@shared/army/describe'
  import { USUAL_GROUPS } from '@shared/army/usual-groups'
  import { ARTILLERY } from '@shared/fleet/armament'
  import { describeCharacter } from '@shared/fleet/describe'
  import { READ } from '@shared/fleet/figures'
  import type { Group } from '@shared/fleet/group'
  import type { Unit } from '@shared/fleet/unit'
  import { wholeVessels } from '@shared/fleet/vessels'
  import CharacterMenu from '../../party/CharacterMenu.svelte'
  import CharacterEditor from '../../party/editor/CharacterEditor.svelte'
  import { offerUndo } from '../../shell/offer-undo'
  import Field from '../../ui/Field.svelte'
  import Menu from '../../ui/Menu.svelte'
  import { optionsOf } from '../../ui/options'
  import { typeAheadInto } from '../../ui/type-ahead'
  import { NOTES } from '../controls'
  import Fold from '../Fold.svelte'
  import Form from '../Form.svelte'
  import { append, Lens, removeAt } from '../lens'
  import Item from '../unit/Item.svelte'
  import Weapons from '../unit/Weapons.svelte'
  import GroupLine from './GroupLine.svelte'
  import StrengthBar from './StrengthBar.svelte'

  const { of, isNew, onremove }: { of: Lens<Unit>; isNew: boolean; onremove: () => void } = $props()
  const company = $derived(of.value)
  const bodies = $derived(
    new Lens<Body[]>(bodiesOf(company), (change, field) =>
      of.update((latest) => withBodies(latest, change(bodiesOf(latest))), field),
    ),
  )
  const characters = $derived(of.at('vessels').or([]).at(0).or(wholeVessels(1)).at('characters'))

  let card: HTMLElement | undefined
  let openIndex = $state<number>()

  function selectName(): void {
    const box = card?.querySelector<HTMLInputElement>('header input')
    box?.focus()
    box?.select()
  }
  $effect(() => void (isNew && selectName()))

  const add = (group: Group): Promise<void> =>
    typeAheadInto(append(bodies, { group, dead: 0, wounded: 0 }), () =>
      card?.querySelector<HTMLInputElement>('li:last-child input'),
    )

  async function remove({ group }: Body, index: number): Promise<void> {
    openIndex = undefined
    offerUndo(await removeAt(bodies, index), `Removed ${group.name} from ${company.name}`)
    selectName()
  }
</script>

<section class="card stack" aria-label={company.name} bind:this={card}>
  <header>
    <Field label="Company name" hideLabel value={company.name} read={READ.name} onchange={of.at('name').set} />
    <Menu
      label="Add troops"
      class="small"
      disabled={company.aboard.length >= MOST_GROUPS}
      items={USUAL_GROUPS.map((group) => ({ label: group.name, run: () => add(group) }))}
    />
    <button class="quiet icon" aria-label="Remove {company.name}" title="Remove" onclick={onremove}><Trash /></button>
  </header>
  {#if bodies.value.length === 0}
    <p class="muted">Nobody yet. Add troops, and give their number.</p>
  {:else}
    <StrengthBar bodies={bodies.value} />
    <ul class="plain-list">
      {#each bodies.value as body, index (index)}
        <li>
          <GroupLine
            of={bodies.at(index)}
            isOpen={index === openIndex}
            ontoggle={() => (openIndex = index === openIndex ? undefined : index)}
            onremove={() => remove(body, index)}
          />
        </li>
      {/each}
    </ul>
  {/if}
  {#each characters.value as character, index (character.id)}
    <Item title={character.name} gist={describeCharacter(character)}>
      {#snippet action()}<CharacterMenu characterId={character.id ?? ''} />{/snippet}
      <CharacterEditor of={characters.at(index)} />
    </Item>
  {/each}
  <Fold
    title="Engines and notes"
    gist={[describeEngines(company), company.notes?.slice(0, 120)].filter(Boolean).join(' · ')}
  >
    <Weapons of={of.at('weapons').or([])} enginesOnly />
    <Form
      {of}
      controls={{
        ...(!company.weapons?.length && {
          artillery: { label: 'Unlisted engines', options: optionsOf(ARTILLERY), span: 2 },
        }),
        notes: NOTES,
      }}
    />
  </Fold>
</section>

<style>
  section {
    gap: 0.3rem;
    padding-block: 0.55rem;
  }
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: 0.3rem;
  }
  /* The name reads as a heading until it is wanted as a box. */
  header :global(input) {
    margin-left: -0.5rem;
    font: 600 1.1rem var(--serif);
  }
  header :global(input:not(:hover, :focus, [aria-invalid='true'])) {
    border-color: transparent;
    background: none;
  }
  .icon {
    color: var(--ink-soft);
  }
</style>
