<script lang="ts">
  import { isArmy, nounFor } from '@shared/army/army'
  import { withPreset, type CommandPreset } from '@shared/fleet/command-presets'
  import { READ } from '@shared/fleet/figures'
  import type { Upload } from '@shared/ipc/fleet-calls'
  import type { RosterLayout } from '@shared/roster/preview'
  import { countOf } from '@shared/wording'
  import { query } from '../../ipc/query.svelte'
  import { workspace } from '../../storage/workspace.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import { wholeNumber } from '../../ui/readers'
  import Select from '../../ui/Select.svelte'
  import CommandPresets from '../CommandPresets.svelte'
  import { createFleet, selectFleet } from '../selection.svelte'
  import FleetOverview from './FleetOverview.svelte'
  import KeepDesigns, { canKeep, keepDesigns } from './KeepDesigns.svelte'
  import PastedText from './PastedText.svelte'
  import Reading from './Reading.svelte'

  const { upload: given, onclose }: { upload: Upload; onclose: () => void } = $props()

  let upload = $derived(given)
  let layout = $state.raw<RosterLayout>({})
  let name = $state<string>()
  let hostId = $state<string>()
  let keeps = $state(false)
  let preset = $state.raw<CommandPreset>()

  const isEmpty = $derived('pasted' in upload && upload.pasted.trim() === '')
  const opened = query('fleet.read', () =>
    isEmpty ? undefined : { upload, layout, designs: workspace.campaign.designs },
  )
  const roster = $derived(opened.value && 'roster' in opened.value ? opened.value.roster : undefined)
  const asRead = $derived(opened.value && 'fleet' in opened.value ? opened.value.fleet : roster?.fleet)
  const fleet = $derived(asRead && preset && hostId === undefined ? withPreset(asRead, preset) : asRead)

  const kind = $derived(roster?.kind ?? (fleet ? nounFor(fleet) : 'fleet'))

  /** A roster can be read as either kind of force, but a file is what it says. */
  const destinations = $derived(
    [
      { value: 'fleet', label: 'A new fleet', kind: 'fleet' as const },
      { value: 'army', label: 'A new army', kind: 'army' as const },
      ...workspace.fleets.map((host) => ({
        value: host.id,
        label: `${isArmy(host) ? 'Companies' : 'Units'} of ${host.name}`,
        kind: nounFor(host),
        hostId: host.id,
      })),
    ].filter((destination) => roster ?? destination.kind === kind),
  )

  function importAs(value: string): void {
    const destination = destinations.find((one) => one.value === value)
    hostId = destination && 'hostId' in destination ? destination.hostId : undefined
    if (destination?.kind !== kind) layout = { kind: destination?.kind }
  }

  async function accept(): Promise<void> {
    // Keeping a design has the roster read afresh.
    const taken = fleet
    if (!taken) return
    if (keeps && canKeep(taken.units)) await keepDesigns(taken.units)
    if (hostId === undefined) return createFleet({ type: 'fleet.add', fleet: { ...taken, name: name ?? taken.name } })
    await workspace.dispatch({ type: 'fleet.addUnits', fleetId: hostId, units: taken.units })
    selectFleet(hostId)
  }
</script>

<Dialog
  wide
  title={'fileName' in upload ? `Import ${upload.fileName}` : 'Import pasted text'}
  submitLabel={fleet
    ? `Import ${isArmy(fleet) ? countOf(fleet.units.length, 'company', 'companies') : countOf(fleet.units.length, 'unit')}`
    : 'Import'}
  submitDisabled={!fleet || opened.pending}
  onsubmit={accept}
  {onclose}
>
  {#if 'pasted' in upload}
    <PastedText
      value={upload.pasted}
      oninput={(pasted) => (upload = { pasted })}
      onpaste={() => (layout = { kind: layout.kind })}
    />
  {/if}
  {#if opened.error}<p class="problem" role="alert">{opened.error}</p>{/if}

  {#if opened.value}
    <div class="choices">
      <Select label="Import as" value={hostId ?? kind} options={destinations} onchange={importAs} />
      {#if hostId === undefined}
        <Field
          label="Name of the new {kind}"
          value={name ?? fleet?.name ?? ''}
          read={READ.name}
          onchange={(typed) => (name = typed)}
        />
      {/if}
      {#if roster && roster.sheetNames.length > 1}
        <Select
          label="Sheet"
          value={roster.sheet}
          options={roster.sheetNames.map((label, value) => ({ value, label }))}
          onchange={(sheet) => (layout = { kind: layout.kind, sheet })}
        />
      {/if}
      {#if roster && !roster.isPrinted}
        <Field
          label="Row of headings (0 for none)"
          value={roster.headingRow}
          read={wholeNumber(0, 100_000)}
          onchange={(headingRow) => (layout = { kind, sheet: roster.sheet, headingRow, withHidden: layout.withHidden })}
        />
      {/if}
    </div>
  {/if}

  {#if fleet}<FleetOverview {fleet} joins={hostId !== undefined} />{/if}
  {#if fleet && hostId === undefined}
    <CommandPresets {fleet} onpick={(picked) => (preset = picked === preset ? undefined : picked)} />
  {/if}

  {#if fleet && !isArmy(fleet)}
    <KeepDesigns units={fleet.units} checked={keeps} onchange={(checked) => (keeps = checked)} />
  {/if}
  {#if roster}<Reading {upload} {roster} bind:layout />{/if}
</Dialog>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.6rem;
  }
</style>
