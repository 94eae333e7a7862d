<!-- Puts one character or several aboard a fleet's vessel, or a new one from the catalogue. -->
<script lang="ts">
  import { isArmy } from '@shared/army/army'
  import type { CampaignCharacter } from '@shared/campaign/character'
  import { hasVessels } from '@shared/campaign/forces'
  import { partyVesselId } from '@shared/campaign/party-vessel'
  import type { Listing } from '@shared/catalogue/listing'
  import { describeDesign, describeVessel } from '@shared/fleet/describe'
  import { READ } from '@shared/fleet/figures'
  import type { Vessel } from '@shared/fleet/unit'
  import { vesselsOf, wholeVessels } from '@shared/fleet/vessels'
  import { formatList } from '@shared/wording'
  import { SvelteMap } from 'svelte/reactivity'
  import CatalogueSearch from '../fleets/CatalogueSearch.svelte'
  import { dispatchWithUndo } from '../shell/offer-undo'
  import { workspace } from '../storage/workspace.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Field from '../ui/Field.svelte'
  import { optionsById } from '../ui/options'
  import { optional } from '../ui/readers'
  import Select from '../ui/Select.svelte'
  import { isAtLiberty } from './characters'

  const { characters, onclose }: { characters: readonly CampaignCharacter[]; onclose: () => void } = $props()
  const only = $derived(characters.length === 1 ? characters[0] : undefined)

  const ticks = new SvelteMap<string, boolean>()
  const going = $derived(characters.filter((one) => ticks.get(one.id) ?? (one === only || isAtLiberty(one))))
  const dead = $derived(going.filter(({ location }) => location.at === 'dead').map(({ name }) => name))

  const fleets = $derived(workspace.fleets.filter(hasVessels))
  const partyVessel = $derived(characters.some(({ player }) => player) ? partyVesselId(workspace.campaign) : undefined)
  const isPartyVessel = ({ id }: Vessel): boolean => id !== undefined && id === partyVessel
  const usualFleet = $derived(
    fleets.find(({ units }) => units.some(({ vessels }) => vessels?.some(isPartyVessel))) ??
      fleets.find(({ id }) =>
        characters.some(({ factionId }) => workspace.campaign.forces[id]?.factionId === factionId),
      ),
  )
  /** Null stands for the catalogue. */
  let chosenId = $state<string | null>()
  let chosenPlace = $state<number>()
  let vesselName = $state('')
  let listing = $state.raw<Listing>()
  const fleet = $derived(
    chosenId === undefined ? (usualFleet ?? (only && fleets[0])) : fleets.find(({ id }) => id === chosenId),
  )

  const areAllOn = (vesselId: string | undefined): boolean =>
    characters.every(({ location }) => location.at === 'aboard' && location.vesselId === vesselId)

  const berths = $derived(
    (fleet?.units ?? []).flatMap((unit) =>
      vesselsOf(unit).flatMap((vessel, index) => {
        const title = vessel.name ?? `an unnamed ${unit.name}`
        const label = [vessel.name ? `${vessel.name} (${unit.name})` : unit.name, describeVessel(unit, vessel)]
        return areAllOn(vessel.id)
          ? []
          : {
              unitId: unit.id,
              vessel: index,
              isUsual: isPartyVessel(vessel),
              title,
              label: label.filter(Boolean).join(' · '),
            }
      }),
    ),
  )
  const usualPlace = $derived(berths.findIndex(({ isUsual }) => isUsual))
  const place = $derived(chosenPlace ?? Math.max(0, usualPlace))
  const berth = $derived(berths[place])

  async function board(): Promise<void> {
    const characterIds = going.map(({ id }) => id)
    const who = `${formatList(going.map(({ name }) => name))} ${going.length === 1 ? 'is' : 'are'}`
    if (fleet && berth) {
      const { unitId, vessel, title } = berth
      await dispatchWithUndo(
        { type: 'character.board', characterIds, fleetId: fleet.id, unitId, vessel },
        isArmy(fleet) ? `${who} with ${fleet.name}` : `${who} aboard ${title}, in ${fleet.name}`,
      )
    } else if (listing) {
      const named = vesselName === '' ? [] : [{ ...wholeVessels(1), name: vesselName }]
      const unit = { ...listing.unit, ...(named.length > 0 && { vessels: named }) }
      await dispatchWithUndo({ type: 'party.launch', characterIds, unit }, `${who} aboard a new ${unit.name}`)
    }
  }
</script>

<Dialog
  title="Put {only?.name ?? 'the party'} aboard"
  submitLabel={fleet && isArmy(fleet) ? 'Join the army' : 'Put aboard'}
  submitDisabled={going.length === 0 || !(fleet ? berth : listing)}
  onsubmit={board}
  {onclose}
>
  <Select
    label={fleets.some(isArmy) ? 'Fleet or army' : 'Fleet'}
    value={fleet?.id ?? null}
    options={[...optionsById(fleets), { value: null, label: 'A new one, from the catalogue' }]}
    onchange={(id) => ([chosenId, chosenPlace] = [id, undefined])}
  />
  {#if !fleet}
    <div class="catalogue stack">
      <div>
        <CatalogueSearch label="Find a ship in the catalogue" shipsFirst onpick={(picked) => (listing = picked)} />
      </div>
      {#if listing}<p><strong>{listing.unit.name}</strong> · {describeDesign(listing.unit)}</p>
        <Field
          label="Its name, if it has one"
          value={vesselName}
          read={(text) => optional(READ.name)(text) ?? ''}
          onchange={(name) => (vesselName = name)}
        />{/if}
    </div>
  {:else if berths.length > 0}
    <Select
      label={isArmy(fleet) ? 'Company' : 'Vessel'}
      value={place}
      options={berths.map(({ label }, value) => ({ value, label }))}
      onchange={(chosen) => (chosenPlace = chosen)}
    />
  {:else}
    <p class="muted">{isArmy(fleet) ? 'This army has no other company.' : 'This fleet has no other vessel.'}</p>
  {/if}
  {#if !only}
    <fieldset>
      <legend class="field-label">Who goes</legend>
      {#each characters as character (character.id)}
        {const { id, name, location } = $derived(character)}
        <Checkbox label={name} checked={going.includes(character)} onchange={(isGoing) => ticks.set(id, isGoing)}>
          {#if !isAtLiberty(character)}<span class="badge warning">{location.at}</span>{/if}
        </Checkbox>
      {/each}
    </fieldset>
  {/if}
  {#if dead.length > 0}<p class="callout">Ruling: this raises {formatList(dead)}, with 1 hit point.</p>{/if}
</Dialog>

<style>
  /* The list takes room of its own, or the dialog would clip it. */
  .catalogue :global(.search .menu) {
    position: static;
    max-height: 14rem;
    margin-top: 4px;
    box-shadow: none;
  }
</style>
