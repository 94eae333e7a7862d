<script lang="ts">
  import { checked } from '@shared/fleet/figures'
  import type { Unit } from '@shared/fleet/unit'
  import { sumOf } from '@shared/lists'
  import { readWholeNumber } from '@shared/notation/numbers'
  import { CLIMATE_IDS, CLIMATE_NAMES } from '@shared/voyage/climate-id'
  import { SET_IDS } from '@shared/voyage/encounter-set'
  import { planSchema, type VoyagePlan } from '@shared/voyage/plan'
  import { BANDS, SKIES, SKY_NAMES, STORM_ORDER_NAMES, STORM_ORDERS } from '@shared/voyage/weather'
  import Checkbox from '../ui/Checkbox.svelte'
  import Field from '../ui/Field.svelte'
  import { optionsOf } from '../ui/options'
  import { optional } from '../ui/readers'
  import Select from '../ui/Select.svelte'
  import type { PlanChange } from './draft'
  import { DIRECTION_OPTIONS, FORCE_OPTIONS } from './wind-options'

  interface Props {
    plan: VoyagePlan
    /** Those who fly, which decides the fields that apply. */
    units: readonly Unit[]
    /** The map gives the destination, the distance, the surface and the climate. */
    onMap?: boolean
    /** Changes to one `field` are undone as one. */
    onchange: (change: PlanChange, field?: string) => unknown
  }
  const { plan, units, onMap = false, onchange }: Props = $props()

  const { shape } = planSchema
  const SHELTER_OPTIONS = [
    { value: undefined, label: 'As usual' },
    { value: 'gale', label: 'In a gale' },
    { value: 'storm', label: 'In a storm' },
    { value: 'hurricane', label: 'In a hurricane' },
    { value: 'never', label: 'Never' },
  ] as const
  const STORM_OPTIONS = [
    { value: undefined, label: 'Captain’s choice' },
    ...STORM_ORDERS.map((value) => ({ value, label: STORM_ORDER_NAMES[value] })),
  ]
  const CHANCES = [0, 1, 2, 3, 4, 5, 6].map((value) => ({ value, label: value ? `${value} in 6 a day` : 'None' }))

  const steady = $derived(typeof plan.wind === 'object' ? plan.wind : undefined)
  const hasShips = $derived(units.some(({ kind }) => kind === 'ship'))
  const isAlone = $derived(!hasShips && sumOf(units, ({ count }) => count) === 1)
  type Figure = 'water' | 'food' | 'load' | 'allowance' | 'feet' | 'base' | 'hitPoints' | 'dexterity'

  const change = (changes: Partial<VoyagePlan>): unknown =>
    onchange((latest) => ({ ...latest, ...changes }), `.${Object.keys(changes).join()}`)
  const changeWind = (changes: Partial<Extract<VoyagePlan['wind'], object>>): unknown =>
    onchange(({ wind, ...latest }) => ({ ...latest, wind: typeof wind === 'object' ? { ...wind, ...changes } : wind }))
</script>

{#snippet figure(key: Figure, label: string, placeholder: string)}
  <Field
    {label}
    {placeholder}
    value={plan[key]}
    read={optional(checked(shape[key], readWholeNumber))}
    onchange={(value) => change({ [key]: value })}
  />
{/snippet}

<div class="grid">
  {#if !onMap}
    <div class="double">
      <Field
        label="Destination"
        value={plan.destination}
        read={checked(shape.destination)}
        onchange={(destination) => change({ destination })}
      />
    </div>
    <Field
      label="Distance, miles"
      value={plan.distance}
      read={checked(shape.distance, readWholeNumber)}
      onchange={(distance) => change({ distance })}
    />
    <Select
      label="Over"
      value={plan.overSea}
      options={[
        { value: false, label: 'Land' },
        { value: true, label: 'Open sea' },
      ]}
      onchange={(overSea) => change({ overSea })}
    />
    <Select
      label="Climate"
      value={plan.climateId}
      options={CLIMATE_IDS.map((value) => ({ value, label: CLIMATE_NAMES[value] }))}
      onchange={(climateId) => change({ climateId })}
    />
  {/if}
  <Select
    label="Wind"
    value={steady ?? plan.wind}
    options={[
      ...optionsOf(['rolled', 'simplified'] as const),
      { value: steady ?? ({ force: 'strong', direction: 'cross' } as const), label: 'Typed' },
    ]}
    onchange={(wind) => change({ wind })}
  />
  {#if steady}
    <Select label="Force" value={steady.force} options={FORCE_OPTIONS} onchange={(force) => changeWind({ force })} />
    <Select
      label="Direction"
      value={steady.direction}
      options={DIRECTION_OPTIONS}
      onchange={(direction) => changeWind({ direction })}
    />
  {/if}
  <Select
    label="In a gale or worse"
    value={plan.inStorms}
    options={STORM_OPTIONS}
    onchange={(inStorms) => change({ inStorms })}
  />
  <Select
    label={onMap ? 'Shelter on land' : 'Shelter'}
    value={plan.shelter}
    options={SHELTER_OPTIONS}
    onchange={(shelter) => change({ shelter })}
  />
  <Select label="Altitude" value={plan.band} options={optionsOf(BANDS)} onchange={(band) => change({ band })} />
  {@render figure('water', 'Water, gallons', 'Plenty')}
  {@render figure('food', 'Food, rations', 'Plenty')}
  <Select
    label="Sky"
    value={plan.sky}
    options={SKIES.map((value) => ({ value, label: SKY_NAMES[value] }))}
    onchange={(sky) => change({ sky })}
  />
  <Select
    label="Encounters"
    value={plan.encounterChance}
    options={CHANCES}
    onchange={(encounterChance) => change({ encounterChance })}
  />
  <Select
    label="Tables"
    value={plan.encounterSet}
    options={optionsOf(SET_IDS)}
    onchange={(encounterSet) => change({ encounterSet })}
  />
  {#if isAlone}
    {@render figure('hitPoints', 'Hit points', 'Average')}
    {@render figure('dexterity', 'Dexterity', 'None')}
  {/if}
</div>
{#if hasShips}
  <Checkbox
    label="Stand watches, and fly 24 hours a day"
    checked={plan.watches !== false}
    onchange={(watches) => change({ watches: watches ? undefined : false })}
  />
{/if}
<details>
  <summary>Load, height and pace</summary>
  <div class="halves">
    {@render figure('load', 'Heaviest load with supplies, lb', 'Light')}
    {@render figure('allowance', 'That flyer’s allowance, lb', 'No limit')}
    {@render figure('feet', 'Height, feet', 'By altitude')}
    {@render figure('base', 'Base miles a day', 'Air speed / 5')}
  </div>
</details>

<style>
  .grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.6rem;
    align-items: start;
  }
  .double {
    grid-column: span 2;
  }
  .halves {
    gap: 0.6rem;
  }
</style>
