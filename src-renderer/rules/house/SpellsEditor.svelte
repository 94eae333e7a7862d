<script lang="ts">
  import { SAVES } from '@shared/fleet/skirmish-stats'
  import { SPELL_FIGURES, spellFiguresSchema, type BookSpell, type SpellFigure } from '@shared/house-rules/spell-change'
  import { readWholeNumber } from '@shared/notation/numbers'
  import { validate } from '@shared/validate'
  import { capitalise } from '@shared/wording'
  import { sortBy } from 'es-toolkit'
  import { workspace } from '../../storage/workspace.svelte'
  import Field from '../../ui/Field.svelte'
  import { optional } from '../../ui/readers'
  import Select from '../../ui/Select.svelte'
  import { BOOK } from '../book'
  import Cell from './Cell.svelte'
  import { editTable, tablesOf } from './editing'

  type Value = string | number | undefined

  const HEADINGS: Record<SpellFigure, string> = {
    dice: 'Dice',
    range: 'Range, yards',
    size: 'Size, feet',
    targets: 'Targets',
    rounds: 'Lasts, rounds',
    save: 'Save',
  }
  const SAVE_OPTIONS = ['none', ...SAVES].map((value) => ({ value: value as Value, label: capitalise(value) }))
  const SPELLS = sortBy(
    BOOK.spells.filter(({ figures }) => Object.keys(figures).length > 0),
    ['name'],
  )

  const { spells } = $derived(tablesOf(workspace.campaign))

  const readerOf = (figure: SpellFigure): ((text: string) => Value) =>
    optional((text) => validate(spellFiguresSchema.shape[figure], figure === 'dice' ? text : readWholeNumber(text)))

  const setFigure = ({ id }: BookSpell, figure: SpellFigure, value: Value): Promise<unknown> =>
    editTable('spells', (latest) => ({ ...latest, [id]: { ...latest[id], [figure]: value } }))
</script>

<table class="small">
  <thead>
    <tr>
      <th>Spell, as the book has it</th>
      {#each SPELL_FIGURES as figure (figure)}<th class={figure}>{HEADINGS[figure]}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each SPELLS as spell (spell.id)}
      <tr>
        <th scope="row">{spell.name} <span class="muted">{spell.summary}</span></th>
        {#each SPELL_FIGURES as figure (figure)}
          {const label = $derived(`${spell.name}, ${HEADINGS[figure].toLowerCase()}`)}
          {const book = $derived(spell.figures[figure])}
          {const isInWords = $derived(figure === 'rounds' && typeof book === 'string')}
          {const own = $derived(spells[spell.id]?.[figure])}
          <td>
            {#if book !== undefined}
              <Cell book={own !== undefined && String(book)}>
                {#if figure === 'save'}
                  <Select
                    {label}
                    hideLabel
                    value={own ?? book}
                    options={SAVE_OPTIONS}
                    onchange={(save) => setFigure(spell, figure, save)}
                  />
                {:else}
                  <Field
                    {label}
                    hideLabel
                    lazy
                    placeholder={isInWords ? 'Varies' : undefined}
                    value={own ?? (isInWords ? undefined : book)}
                    read={readerOf(figure)}
                    onchange={(value) => setFigure(spell, figure, value)}
                  />
                {/if}
              </Cell>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  thead th {
    position: sticky;
    top: -1rem;
    z-index: 1;
    background: var(--surface);
  }
  thead th:not(:first-child) {
    width: 4.6rem;
  }
  thead th.save {
    width: 6.4rem;
  }
</style>
