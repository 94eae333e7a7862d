<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import HeartPulse from '@lucide/svelte/icons/heart-pulse'
  import Moon from '@lucide/svelte/icons/moon'
  import Sailboat from '@lucide/svelte/icons/sailboat'
  import type { CampaignCharacter } from '@shared/campaign/character'
  import type { ReportFormat } from '@shared/report/report'
  import { untrack } from 'svelte'
  import { MediaQuery } from 'svelte/reactivity'
  import AdvanceTimeDialog from '../campaign/AdvanceTimeDialog.svelte'
  import { call } from '../ipc/call'
  import { FORMAT_OPTIONS } from '../log/formats'
  import { navigation } from '../shell/navigation.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Menu from '../ui/Menu.svelte'
  import { notifySaved } from '../ui/notices.svelte'
  import Screen from '../ui/Screen.svelte'
  import AddCharacters from './AddCharacters.svelte'
  import BoardDialog from './BoardDialog.svelte'
  import CharacterCard from './CharacterCard.svelte'
  import { othersByFaction, partyOf } from './characters'
  import HealDialog from './HealDialog.svelte'

  const { campaign } = $derived(workspace)
  const party = $derived(partyOf(campaign))
  const factions = $derived(othersByFaction(campaign))
  const needsShip = $derived(party.some(({ location }) => location.at === 'ashore'))

  const wide = new MediaQuery('min-width: 1700px')

  let adder = $state<AddCharacters>()
  let openId = $state<string>()
  let dialog = $state<'board' | 'heal' | 'rest'>()
  const close = (): void => (dialog = undefined)

  const saveSheet = async (format: ReportFormat): Promise<void> =>
    notifySaved(call('party.saveSheet', { campaign: await workspace.caughtUp(), format }))

  $effect(() => {
    if (navigation.task !== 'open-party') return
    navigation.task = undefined
    untrack(() => void adder?.chooseFiles())
  })
</script>

{#snippet cards(characters: readonly CampaignCharacter[])}
  {#each characters as character (character.id)}
    <CharacterCard
      {character}
      isSheet={wide.current}
      open={character.id === openId}
      ontoggle={() => (openId = character.id === openId ? undefined : character.id)}
    />
  {/each}
{/snippet}

<Screen title="Party">
  {#snippet actions()}
    <button onclick={() => adder?.chooseFiles()}><FolderOpen />Open files</button>
    <Menu
      label="Party sheet"
      disabled={party.length === 0}
      items={FORMAT_OPTIONS.map(({ value, label }) => ({ label: `${label}…`, run: () => saveSheet(value) }))}
    />
    <button disabled={party.length === 0} onclick={() => (dialog = 'heal')}><HeartPulse />Heal…</button>
    <button disabled={party.length === 0} onclick={() => (dialog = 'rest')}><Moon />Rest…</button>
    <button class={{ primary: needsShip }} disabled={party.length === 0} onclick={() => (dialog = 'board')}>
      <Sailboat />Put the party aboard
    </button>
  {/snippet}

  <AddCharacters bind:this={adder} />
  {#if party.length > 0}
    <section class={{ sheets: wide.current }} aria-label="Player characters">{@render cards(party)}</section>
  {:else}
    <EmptyState
      title="No party yet"
      advice="Type a line for each character above. You can also paste lines or cells, or drop a text, CSV, XLSX or Foundry file here."
    />
  {/if}
  {#each factions as { id, title, characters } (id)}
    <section class={{ sheets: wide.current }} aria-label={title}>
      <h2 class="name">{title}</h2>
      {@render cards(characters)}
    </section>
  {/each}
</Screen>

{#if dialog === 'board'}<BoardDialog characters={party} onclose={close} />
{:else if dialog === 'heal'}<HealDialog {party} onclose={close} />
{:else if dialog === 'rest'}<AdvanceTimeDialog inDays onclose={close} />{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }
  /* An open editor takes a row of its own, and the sheets after it keep their places. */
  .sheets {
    grid-auto-flow: dense;
    grid-template-columns: repeat(auto-fill, minmax(30rem, 1fr));
    gap: 0.8rem;
  }
  h2 {
    grid-column: 1 / -1;
  }
</style>
