<!-- Who is inside a battle's stronghold, how long it has been besieged, and each side's engines. -->
<script lang="ts">
  import { isArmy } from '@shared/army/army'
  import { MOST_WEEKS_BESIEGED, type HeldStronghold } from '@shared/battle/ground'
  import { hostIdsIn } from '@shared/campaign/battle-sides'
  import { forceById } from '@shared/campaign/forces'
  import { foeOf, type Side } from '@shared/side'
  import { ENGINE_KINDS, enginesSchema, MOST_OF_A_KIND, type EngineKind } from '@shared/stronghold/stronghold'
  import { ENGINE_NAMES } from '@shared/stronghold/words'
  import { capitalise, formatSigned } from '@shared/wording'
  import { workspace } from '../../storage/workspace.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Field from '../../ui/Field.svelte'
  import { wholeNumber } from '../../ui/readers'
  import { battleSetup } from '../battle-setup.svelte'
  import { battleTables } from '../tables'
  import { changeStronghold } from './change-ground'

  const { stronghold, defender }: { stronghold: HeldStronghold; defender: Side } = $props()
  const hostIds = $derived(hostIdsIn(battleSetup.value)[defender])
  const armies = $derived(hostIds.map((id) => forceById(workspace.campaign, id)).filter(isArmy))
  const armyIds = $derived(armies.map(({ id }) => id))
  const insideIds = $derived(stronghold.garrisonIds ?? armyIds)
  // Only an army works engines before the walls.
  const batteries = $derived([
    { side: defender, where: 'on the walls' },
    ...(battleSetup.arms[foeOf(defender)] === 'fleets' ? [] : [{ side: foeOf(defender), where: 'before the walls' }]),
  ])

  const setInside = (id: string, isInside: boolean): Promise<unknown> =>
    changeStronghold(({ garrisonIds = armyIds }) => ({
      garrisonIds: armyIds.filter((one) => (one === id ? isInside : garrisonIds.includes(one))),
    }))

  const setEngines = (side: Side, kind: EngineKind, count: number): Promise<unknown> =>
    changeStronghold(
      ({ engines }) => ({
        engines: { ...engines, [side]: enginesSchema.parse({ ...engines?.[side], [kind]: count }) },
      }),
      `${side}/${kind}`,
    )
</script>

<div class="works">
  <table class="small dense unruled plain-rows" aria-label="Engines">
    <thead>
      <tr>
        <th scope="col">Engines</th>
        {#each batteries as { side, where } (side)}<th scope="col">{capitalise(where)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each ENGINE_KINDS as kind (kind)}
        {const name = $derived(capitalise(ENGINE_NAMES[kind]))}
        <tr>
          <th scope="row">{name} <span class="muted">{formatSigned(battleTables().ground.engines[kind])}</span></th>
          {#each batteries as { side, where } (side)}
            <td>
              <Field
                label="{name}s {where}"
                hideLabel
                value={stronghold.engines?.[side]?.[kind] ?? 0}
                read={wholeNumber(0, MOST_OF_A_KIND)}
                onchange={(count) => setEngines(side, kind, count)}
              />
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="stack">
    <Field
      label="Weeks of siege"
      value={stronghold.weeksBesieged ?? 0}
      read={wholeNumber(0, MOST_WEEKS_BESIEGED)}
      onchange={(weeksBesieged) => changeStronghold(() => ({ weeksBesieged }), 'weeks')}
    />
    {#if armies.length > 1 || armyIds.some((id) => !insideIds.includes(id))}
      <fieldset>
        <legend class="field-label">Inside the walls</legend>
        {#each armies as { id, name } (id)}
          <Checkbox label={name} checked={insideIds.includes(id)} onchange={(isInside) => setInside(id, isInside)} />
        {/each}
      </fieldset>
    {/if}
    <p class="small muted">A garrison counts four times, takes half its casualties, and neither retreats nor routs.</p>
  </div>
</div>

<style>
  .works {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: 0.6rem 1rem;
    align-items: start;
  }
  td {
    width: 28%;
  }
</style>
