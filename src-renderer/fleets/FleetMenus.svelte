<script lang="ts">
  import { headsIn, isArmy, nounFor } from '@shared/army/army'
  import { fleetById, type CampaignFleet } from '@shared/campaign/forces'
  import type { ReportFormat } from '@shared/report/report'
  import { capitalise } from '@shared/wording'
  import { call, type Request } from '../ipc/call'
  import { workspace } from '../storage/workspace.svelte'
  import Menu, { type MenuItem } from '../ui/Menu.svelte'
  import { notifySaved } from '../ui/notices.svelte'
  import MergeDialog from './MergeDialog.svelte'
  import { dispatchWithUndo } from '../shell/offer-undo'
  import { createFleet } from './selection.svelte'
  import SplitDialog from './SplitDialog.svelte'

  const { fleet }: { fleet: CampaignFleet } = $props()
  let dialog = $state<'split' | 'merge'>()
  const onclose = (): undefined => (dialog = undefined)

  const latest = async (id: string): Promise<CampaignFleet> => fleetById(await workspace.caughtUp(), id)

  const save = (format: Request<'fleet.save'>['format']) => async () =>
    notifySaved(call('fleet.save', { fleet: await latest(fleet.id), format }))
  const saveSheet = (format: ReportFormat) => async () =>
    notifySaved(
      call('fleet.saveSheet', { fleet: await latest(fleet.id), houseRules: workspace.campaign.houseRules, format }),
    )

  const noun = $derived(capitalise(nounFor(fleet)))
  const canSplit = $derived(isArmy(fleet) ? headsIn(fleet) > 1 : fleet.units.length > 0)
  const canMerge = $derived(workspace.fleets.some(({ id, kind }) => id !== fleet.id && kind === fleet.kind))

  const formats: MenuItem[] = $derived([
    { label: `${noun} file…`, run: save('json') },
    'separator',
    { label: 'Roster as XLSX…', run: save('xlsx') },
    { label: 'Roster as CSV…', run: save('csv') },
    'separator',
    { label: `${noun} sheet as PDF…`, run: saveSheet('pdf') },
    { label: `${noun} sheet as a web page…`, run: saveSheet('html') },
    { label: `${noun} sheet as Markdown…`, run: saveSheet('md') },
  ])

  const changes: MenuItem[] = $derived([
    { label: 'Duplicate', run: () => createFleet({ type: 'fleet.duplicate', fleetId: fleet.id }) },
    { label: 'Split…', run: () => (dialog = 'split'), disabled: !canSplit },
    { label: 'Merge…', run: () => (dialog = 'merge'), disabled: !canMerge },
    'separator',
    {
      label: 'Delete',
      run: () => dispatchWithUndo({ type: 'fleet.delete', fleetId: fleet.id }, `Deleted ${fleet.name}`),
    },
  ])
</script>

<Menu label="Export" class="small" items={formats} />
<Menu label="Manage" class="small" items={changes} />

{#if dialog === 'split'}<SplitDialog {fleet} {onclose} />{/if}
{#if dialog === 'merge'}<MergeDialog {fleet} {onclose} />{/if}
