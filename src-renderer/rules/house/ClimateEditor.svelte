<script lang="ts">
  import { withTopSpeed } from '@shared/house-rules/winds'
  import { MOST_MOVEMENT_POINTS, MOST_MPH, TABLE_BASE, type Climate } from '@shared/voyage/climate'
  import { CLIMATE_IDS } from '@shared/voyage/climate-id'
  import { DIRECTIONS, FORCE_NAMES, FORCES, type WindForce } from '@shared/voyage/weather'
  import { capitalise } from '@shared/wording'
  import { workspace } from '../../storage/workspace.svelte'
  import Field from '../../ui/Field.svelte'
  import { optional, wholeNumber } from '../../ui/readers'
  import { BOOK } from '../book'
  import Cell from './Cell.svelte'
  import { editTable, tablesOf } from './editing'
  import NumberCell from './NumberCell.svelte'
  import WindOddsEditor from './WindOddsEditor.svelte'

  type Winds = Climate['winds']
  const MINUTES_IN_A_DAY = 1440

  const { winds } = $derived(tablesOf(workspace.campaign).climate)

  const edit = (change: (latest: Winds) => Winds): Promise<unknown> =>
    editTable('climate', (latest) => ({ ...latest, winds: change(latest.winds) }))

  const setWind = (force: WindForce, figures: Partial<Winds[WindForce]>): Promise<unknown> =>
    edit((latest) => ({ ...latest, [force]: { ...latest[force], ...figures } }))
</script>

<div class="halves climates">
  {#each CLIMATE_IDS as id (id)}<WindOddsEditor {id} />{/each}
</div>
<table class="small">
  <caption>
    What each wind does <span class="small muted">in movement points, where {TABLE_BASE} is a flyer’s usual day</span>
  </caption>
  <thead>
    <tr>
      <th>Wind</th>
      <th>From, mph</th>
      <th>To, mph</th>
      {#each DIRECTIONS as direction (direction)}<th>{capitalise(direction)}wind</th>{/each}
      <th>Minutes to a point of damage</th>
    </tr>
  </thead>
  <tbody>
    {#each FORCES as force (force)}
      {const name = $derived(FORCE_NAMES[force])}
      {const book = $derived(BOOK.climate.winds[force])}
      {const wind = $derived(winds[force])}
      <tr>
        <th scope="row">{name}</th>
        <td>{wind.mph[0]}</td>
        <td>
          <NumberCell
            label="{name}, top speed"
            value={wind.mph[1]}
            book={book.mph[1]}
            least={0}
            most={MOST_MPH}
            onchange={(mph) => edit((latest) => withTopSpeed(latest, force, mph))}
          />
        </td>
        {#each DIRECTIONS as direction (direction)}
          <td>
            <NumberCell
              label="{name}, {direction}wind"
              value={wind[direction]}
              book={book[direction]}
              least={1}
              most={MOST_MOVEMENT_POINTS}
              onchange={(points) => setWind(force, { [direction]: points })}
            />
          </td>
        {/each}
        <td>
          <Cell book={wind.minutesPerPoint !== book.minutesPerPoint && String(book.minutesPerPoint ?? 'no damage')}>
            <Field
              label="{name}, minutes to a point of damage"
              hideLabel
              lazy
              placeholder="No damage"
              value={wind.minutesPerPoint ?? undefined}
              read={optional(wholeNumber(1, MINUTES_IN_A_DAY))}
              onchange={(minutes) => setWind(force, { minutesPerPoint: minutes ?? null })}
            />
          </Cell>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .climates {
    gap: 2rem;
  }
  table {
    table-layout: fixed;
  }
</style>
