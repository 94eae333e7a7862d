<script lang="ts">
  import { describeWeapons } from '@shared/fleet/describe'
  import { refitted, withKind } from '@shared/fleet/refit'
  import { asFlying, type Unit } from '@shared/fleet/unit'
  import { optionsOf } from '../../ui/options'
  import Select from '../../ui/Select.svelte'
  import { NOTES } from '../controls'
  import Fold from '../Fold.svelte'
  import Form from '../Form.svelte'
  import type { Lens } from '../lens'
  import Groups from './Groups.svelte'
  import SkirmishStats from './SkirmishStats.svelte'
  import { unitControls } from './unit-controls'
  import Vessels from './Vessels.svelte'
  import Weapons from './Weapons.svelte'

  const { of, onsave, oncopy }: { of: Lens<Unit>; onsave: () => unknown; oncopy: () => unknown } = $props()
  const unit = $derived(of.value)
  const design = $derived(of.tidied(refitted))
  const weapons = $derived(of.at('weapons').or([]))
</script>

<div
  class="stack"
  role="group"
  aria-label="{unit.name} figures"
  {@attach (editor) => editor.scrollIntoView({ block: 'nearest' })}
>
  <Form of={design} controls={unitControls(unit)}>
    <Select
      label="Kind"
      value={asFlying(unit).kind}
      options={optionsOf(['ship', 'creature'] as const)}
      onchange={(kind) => design.update((latest) => withKind(latest, kind))}
    />
  </Form>
  <div>
    <Groups of={design} />
    <Fold title="Weapons" gist={describeWeapons(weapons.value) || 'None listed'}>
      <Weapons of={weapons} />
      <p class="muted small">Once weapons are listed, the unit’s artillery follows from them.</p>
    </Fold>
    <Vessels {of} />
    <SkirmishStats of={of.at('skirmish').or({})} />
    <Fold title="Unit notes" gist={unit.notes?.slice(0, 120)}><Form {of} controls={{ notes: NOTES }} /></Fold>
  </div>
  <div class="row">
    <button class="small" onclick={onsave}>Save as design</button>
    <button class="small" onclick={oncopy}>Copy as a new unit</button>
  </div>
</div>

<style>
  .stack {
    gap: 0.5rem;
    padding: 0.3rem 0 0.8rem;
  }
</style>
