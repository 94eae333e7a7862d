<script lang="ts">
  import { itemAt } from '@shared/lists'
  import { STATION_NAMES } from '@shared/skirmish/character-action'
  import { altitudeIn, conditionsOpenTo, overrideSchema, type Override } from '@shared/skirmish/input'
  import type { Place } from '@shared/skirmish/setup'
  import { CONDITION_NAMES, isGroundPiece, type Flyer } from '@shared/skirmish/state'
  import { capitalise } from '@shared/wording'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import { optional, wholeNumber } from '../../ui/readers'
  import Select from '../../ui/Select.svelte'
  import PlaceFields from '../PlaceFields.svelte'
  import { play } from './playing'

  const { flyer, ceiling, onclose }: { flyer: Flyer; ceiling: number; onclose: () => void } = $props()

  const changes = $state<Omit<Override, 'flyer'>>({})
  const fighter = $derived(itemAt(flyer.fighters, changes.seat ?? 0))
  const place: Place = $derived(
    changes.place ?? { x: flyer.x, y: flyer.y, z: altitudeIn(changes.condition, flyer.z), heading: flyer.heading },
  )
  const conditions = $derived([
    { value: undefined, label: `As it is: ${CONDITION_NAMES[flyer.condition]}` },
    ...conditionsOpenTo(flyer).map((value) => ({ value, label: capitalise(CONDITION_NAMES[value]) })),
  ])

  const stations = overrideSchema.shape.station
    .unwrap()
    .options.map((value) => ({ value, label: capitalise(STATION_NAMES[value]) }))

  async function rule(): Promise<void> {
    const { seat, ...rest } = changes
    const isPersonal = (rest.hp ?? rest.station ?? rest.endEffect) !== undefined
    if (Object.values(rest).every((value) => value === undefined)) return
    await play([{ kind: 'override', flyer: flyer.id, ...rest, ...(isPersonal && { seat }) }])
  }
</script>

<Dialog
  title="Override {flyer.name}"
  submitLabel="Override"
  unsaved={Object.keys(changes).length > 0}
  onsubmit={rule}
  {onclose}
>
  <div class="halves">
    <Select
      label="Who"
      value={fighter.seat}
      disabled={flyer.fighters.length === 1}
      options={flyer.fighters
        .filter(({ character }) => !character?.left)
        .map(({ seat, figures }) => ({ value: seat, label: figures.name }))}
      onchange={(seat) => Object.assign(changes, { seat, hp: undefined, station: undefined, endEffect: undefined })}
    />
    <Field
      label="{fighter.figures.kind === 'hull' && !fighter.figures.ground ? 'Hull' : 'Hit points'}, of {fighter.fullHp}"
      value={changes.hp ?? fighter.hp}
      read={wholeNumber(0, fighter.fullHp)}
      onchange={(hp) => (changes.hp = hp)}
    />
    {#if fighter.character && flyer.profile.kind === 'ship'}
      <Select
        label="Station"
        value={changes.station}
        options={[{ value: undefined, label: `As it is: ${STATION_NAMES[fighter.character.station]}` }, ...stations]}
        onchange={(station) => (changes.station = station)}
      />
    {/if}
    {#if fighter.effects.length > 0}
      <Select
        label="End an effect"
        value={changes.endEffect}
        options={[
          { value: undefined, label: 'None' },
          ...fighter.effects.map(({ name }) => ({ value: name, label: name })),
        ]}
        onchange={(name) => (changes.endEffect = name)}
      />
    {/if}
    <Select
      label="Condition"
      value={changes.condition}
      options={conditions}
      onchange={(condition) => (changes.condition = condition)}
    />
    <div hidden={isGroundPiece(flyer)}>
      <Checkbox
        label="Withdrawing"
        checked={changes.withdrawing ?? flyer.withdrawing}
        onchange={(is) => (changes.withdrawing = is)}
      />
      <Checkbox
        label="Fatigued"
        checked={changes.fatigued ?? flyer.fatigued}
        onchange={(is) => (changes.fatigued = is)}
      />
    </div>
  </div>
  <PlaceFields
    {place}
    ceiling={isGroundPiece(flyer) ? 0 : ceiling}
    onchange={(moved) => (changes.place = { ...place, ...moved })}
  />
  <Field
    label="Why, for the log"
    value={changes.note}
    read={optional(String)}
    onchange={(note) => (changes.note = note)}
  />
</Dialog>
