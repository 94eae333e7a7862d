<!-- The keyboard's way to click on a place. -->
<script lang="ts">
  import type { Place } from '@shared/war-map/war-map'
  import { workspace } from '../../storage/workspace.svelte'
  import Menu from '../../ui/Menu.svelte'

  const { label, onpick }: { label: string; onpick: (place: Place) => unknown } = $props()
  const items = $derived(
    Object.values(workspace.campaign.map?.places ?? {})
      .sort((first, second) => first.name.localeCompare(second.name))
      .map((place) => ({ label: place.name, run: () => onpick(place) })),
  )
</script>

<Menu {label} {items} disabled={items.length === 0} />
