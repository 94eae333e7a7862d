<!-- The ground of a battle that has an army in it. -->
<script lang="ts">
  import { BAD_FOOTING, BATTLE_TERRAINS, DEFENCE_LABELS, DEFENCES, type Defence } from '@shared/battle/ground'
  import { SIDES, type Side } from '@shared/side'
  import { formatSigned } from '@shared/wording'
  import Checkbox from '../../ui/Checkbox.svelte'
  import { optionsOf } from '../../ui/options'
  import Select from '../../ui/Select.svelte'
  import { battleSetup } from '../battle-setup.svelte'
  import { battleTables } from '../tables'
  import { changeGround, setDefender } from './change-ground'
  import StrongholdFields from './StrongholdFields.svelte'

  const {
    terrain = 'open',
    firmFooting,
    defender,
    defences = [],
    stronghold,
  } = $derived(battleSetup.value.ground ?? {})

  const sidesOnLand = (chosen: Side | undefined): { value: Side | undefined; label: string }[] => [
    { value: undefined, label: 'Neither side' },
    ...SIDES.filter((side) => side === chosen || battleSetup.arms[side] !== 'fleets').map((side) => ({
      value: side,
      label: battleSetup.names[side],
    })),
  ]

  const setDefence = (defence: Defence, isHeld: boolean): Promise<unknown> =>
    changeGround((latest) => ({
      defences: DEFENCES.filter((one) => (one === defence ? isHeld : latest.defences?.includes(one))),
    }))
</script>

<section class="card stack" aria-label="The ground">
  <div class="columns">
    <Select
      label="Terrain"
      value={terrain}
      options={optionsOf(BATTLE_TERRAINS)}
      onchange={(chosen) => changeGround(() => ({ terrain: chosen }))}
    />
    <Select label="Defender" value={defender} options={sidesOnLand(defender)} onchange={setDefender} />
    {#if BAD_FOOTING.some((bad) => bad === terrain)}
      <Select
        label="Clear of the {terrain}"
        value={firmFooting}
        options={sidesOnLand(firmFooting)}
        onchange={(side) => changeGround(() => ({ firmFooting: side }))}
      />
    {/if}
  </div>
  {#if defender}
    <div class="columns ticks" role="group" aria-label="Defences">
      {#each DEFENCES as defence (defence)}
        <Checkbox
          label={DEFENCE_LABELS[defence]}
          checked={defences.includes(defence)}
          onchange={(isHeld) => setDefence(defence, isHeld)}
        >
          <span class="muted">{formatSigned(battleTables().ground.defences[defence])}</span>
        </Checkbox>
      {/each}
      <Checkbox
        label={stronghold?.name ? `In the stronghold of ${stronghold.name}` : 'In a stronghold'}
        checked={stronghold !== undefined}
        onchange={(isHeld) => changeGround(() => ({ stronghold: isHeld ? {} : undefined }))}
      >
        <span class="muted">{formatSigned(battleTables().ground.stronghold)}</span>
      </Checkbox>
    </div>
    {#if stronghold}<StrongholdFields {stronghold} {defender} />{/if}
  {/if}
</section>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 0.6rem 1rem;
  }
  .ticks {
    grid-template-columns: repeat(auto-fit, minmax(19rem, 1fr));
    gap: 0 2.5rem;
  }
</style>
