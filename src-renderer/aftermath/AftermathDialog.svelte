<!-- The one sheet after a skirmish or a mass battle. What is typed on it is stored at once. -->
<script lang="ts">
  import { messageOf } from '@shared/input-error'
  import MissionOutcome from '../missions/MissionOutcome.svelte'
  import { offerUndo } from '../shell/offer-undo'
  import { workspace } from '../storage/workspace.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { focusFault } from '../ui/faults'
  import SideSheet from './SideSheet.svelte'
  import TheDead from './TheDead.svelte'
  import { chooseForMission } from './choose'
  import { followSheet } from './follow-sheet'

  interface Props {
    storyId: number
    onclose: () => void
    onapplied?: () => unknown
    /** `effect` says what discarding leaves undone. */
    discard?: { effect: string; run: () => Promise<unknown> }
  }
  const { storyId, onclose, onapplied, discard }: Props = $props()
  const sheet = followSheet(() => storyId)
  const title = $derived.by(() => {
    if (!sheet.value) return 'Aftermath'
    return `Aftermath of ${sheet.value.mission ? `“${sheet.value.title}”` : sheet.value.title}`
  })
  let problem = $state<string>()
  let busy = false

  /** Either way of settling it removes this dialog, and with it the props. */
  async function settle(work: () => Promise<unknown>): Promise<void> {
    if (busy) return
    const close = onclose
    busy = true
    try {
      await work()
      close()
    } catch (error) {
      problem = messageOf(error)
    } finally {
      busy = false
    }
  }

  async function apply(): Promise<void> {
    const then = onapplied
    const change = await workspace.dispatch({ type: 'aftermath.apply', storyId })
    if (then) await then()
    else offerUndo(change, 'The aftermath is applied.')
  }
</script>

<Dialog {title} wide {onclose}>
  {#if sheet.value}
    {const { verdict, mission, dead, losses, sides } = $derived(sheet.value)}
    <TheDead names={dead} />
    {#if verdict}<h3 class="verdict name">{verdict}</h3>{/if}
    {#if mission}
      <MissionOutcome fact={mission} large />
      <Checkbox
        label="The mission succeeded"
        checked={mission.succeeded}
        onchange={(succeeded) => chooseForMission(storyId, succeeded)}
      />
    {/if}
    <p class="name" aria-label="Losses" role="note">{losses.join(' ') || 'No fleet lost hull or crew.'}</p>
    {#each sides as awards (awards.side)}
      {#if !awards.hasPlayers && sides.some(({ hasPlayers }) => hasPlayers)}
        <details>
          <summary>The other side’s characters</summary>
          <SideSheet {storyId} {awards} />
        </details>
      {:else}
        <SideSheet {storyId} {awards} />
      {/if}
    {/each}
  {/if}
  {#if problem ?? sheet.error}<p class="problem" role="alert">{problem ?? sheet.error}</p>{/if}
  <!-- They wait for the sheet, or the dialog would open with Discard under the Enter key. -->
  {#if sheet.value ?? sheet.error}
    <div class="row buttons">
      {#if discard}
        <button onclick={() => settle(discard.run)}>Discard</button>
        <span class="muted small effect">With Discard: {discard.effect}</span>
      {/if}
      <button
        class="primary"
        disabled={!sheet.value}
        onclick={() => focusFault() || settle(apply)}
        {@attach (button) => button.focus({ preventScroll: true })}
      >
        Apply
      </button>
    </div>
  {/if}
</Dialog>

<style>
  .buttons {
    position: sticky;
    bottom: -3px;
    padding: 0.6rem 0 3px;
    border-top: 1px solid var(--rule-strong);
    background: var(--surface);
  }
  .verdict {
    font-size: 1.6rem;
  }
  .effect {
    flex: 0 1 20rem;
  }
  .primary {
    min-width: 8rem;
    margin-left: auto;
  }
</style>
