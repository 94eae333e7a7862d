<script lang="ts">
  import type { ModifierId } from '@shared/battle/modifier'
  import { SIDES, type Side } from '@shared/side'
  import type { Setup } from '@shared/skirmish/setup'
  import { formatSigned } from '@shared/wording'
  import { battleSetup } from '../../battle/battle-setup.svelte'
  import { battleTables } from '../../battle/tables'
  import { goTo } from '../../shell/navigation.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Select from '../../ui/Select.svelte'

  const { setup, winner, onclose }: { setup: Setup; winner: Side | null; onclose: () => void } = $props()

  const heroics = battleTables.modifiers.find(({ name }) => name === 'Heroics')?.modifiers ?? []
  const UNDECIDED = { value: null, label: 'Nobody won, so choose one', disabled: true }

  const withPlayers = $derived(
    setup.squadrons.find(({ unit }) => unit.vessels?.some(({ characters }) => characters.some(({ player }) => player))),
  )
  let heroes: Side = $derived(withPlayers?.side ?? 'a')
  let modifier: ModifierId | null = $derived(winner && (winner === heroes ? 'leader-succeeds' : 'leader-fails'))
  /** At first, whichever side of the battle has a fleet that the heroes came from. */
  let battleSide: Side = $derived(
    SIDES.find((side) =>
      setup.squadrons.some(
        (one) => one.side === heroes && battleSetup.value.fleetIds[side].includes(one.origin?.fleetId ?? ''),
      ),
    ) ?? heroes,
  )

  const nameOf = (side: Side): string => battleSetup.names[side] || `Side ${side.toUpperCase()}`

  function offer(): void {
    if (!modifier) return
    const others = battleSetup.value.modifiers[battleSide].filter((held) => held !== modifier)
    battleSetup.setModifiers(battleSide, [...others, modifier])
    goTo('battle')
  }
</script>

<Dialog
  title="Heroics in a mass battle"
  submitLabel="Add to the battle"
  submitDisabled={!modifier}
  onsubmit={offer}
  {onclose}
>
  <Select
    label="The heroes were"
    value={heroes}
    options={SIDES.map((value) => ({ value, label: setup.sideNames[value] }))}
    onchange={(side) => (heroes = side)}
  />
  <Select
    label="Modifier"
    value={modifier}
    options={[
      ...(winner ? [] : [UNDECIDED]),
      ...heroics.map(({ id, label, amount }) => ({ value: id, label: `${label}: ${formatSigned(amount)}` })),
    ]}
    onchange={(id) => (modifier = id)}
  />
  <Select
    label="It goes to"
    value={battleSide}
    options={SIDES.map((value) => ({ value, label: nameOf(value) }))}
    onchange={(side) => (battleSide = side)}
  />
</Dialog>
