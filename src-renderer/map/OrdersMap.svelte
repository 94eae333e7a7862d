<!-- Today's map, on which forces are chosen and given their orders. -->
<script lang="ts">
  import { shortDate } from '@shared/calendar'
  import type { MapPoint } from '@shared/war-map/point'
  import type { MapHit, MapScene } from '@shared/war-map/scene'
  import { untrack } from 'svelte'
  import { workspace } from '../storage/workspace.svelte'
  import MapView from '../war-map/MapView.svelte'
  import { chosenPlace } from './chosen.svelte'
  import { latestHalt } from './clock/advance.svelte'
  import type { OrdersDesk } from './orders/desk.svelte'
  import { withoutLast } from './orders/draft'

  const { desk, scene }: { desk: OrdersDesk; scene: MapScene } = $props()
  let map = $state<ReturnType<typeof MapView>>()
  const halt = $derived(latestHalt())
  const forceId = $derived(desk.force?.id)
  const place = $derived(chosenPlace())
  const placeId = $derived(place?.id)
  const isPicking = $derived(desk.takesOrders || (desk.force !== undefined && desk.mode === 'place'))
  const arrives = $derived(desk.preview.pending ? undefined : desk.preview.value?.dates?.expected)
  const draft = $derived(
    desk.route && { ...desk.route, label: arrives === undefined || desk.meetingPoint ? undefined : shortDate(arrives) },
  )

  $effect(() => {
    const [point, view] = [halt?.point, map]
    if (point) untrack(() => view?.reveal(point))
  })
  $effect(() => {
    if (forceId !== undefined) untrack(() => desk.force?.point && map?.reveal(desk.force.point))
  })
  $effect(() => {
    if (placeId !== undefined) untrack(() => place && map?.reveal(place.point))
  })

  function drop({ id }: MapHit, point: MapPoint, onto?: MapHit): void {
    void workspace.dispatch({ type: 'force.place', forceId: id, at: onto?.kind === 'place' ? onto.id : point })
  }

  /** Keys that a field, a menu or a dialog has a use for are left to it. */
  function onkeydown(event: KeyboardEvent): void {
    const isIn = (selector: string): boolean => event.target instanceof Element && !!event.target.closest(selector)
    if (!(desk.force ?? place) || event.defaultPrevented || isIn('dialog, [role=menu], input:not([type=radio])')) return
    if (event.key === 'Escape') desk.cancel()
    else if (event.key === 'Backspace') desk.draft = withoutLast(desk.draft)
    else if (event.key === 'Enter' && !isIn('button, summary, select, a')) void desk.confirm()
    else return
    event.preventDefault()
  }
</script>

<svelte:window {onkeydown} />
<MapView
  bind:this={map}
  {scene}
  {draft}
  selectedId={forceId ?? placeId}
  onSelect={(hit) => hit && desk.turnTo(hit.id)}
  onPick={isPicking ? (point, hit) => void desk.pick(point, hit) : undefined}
  drags="force"
  onDrag={drop}
/>
