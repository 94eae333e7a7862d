<!-- What a region says of the ground under it. -->
<script lang="ts">
  import { SURFACES, type Region } from '@shared/war-map/war-map'
  import { optionsOf } from '../../ui/options'
  import Select from '../../ui/Select.svelte'
  import { CLIMATE_OPTIONS } from './words'

  type Terrain = Pick<Region, 'surface' | 'climate'>
  const UNCHANGED = { value: undefined, label: 'Unchanged' }

  const { surface, climate, onchange }: Terrain & { onchange: (changes: Terrain) => unknown } = $props()
</script>

<div class="fields">
  <Select
    label="Land or sea"
    value={surface}
    options={[UNCHANGED, ...optionsOf(SURFACES)]}
    onchange={(chosen) => onchange({ surface: chosen })}
  />
  <Select
    label="Climate"
    value={climate}
    options={[UNCHANGED, ...CLIMATE_OPTIONS]}
    onchange={(chosen) => onchange({ climate: chosen })}
  />
</div>
