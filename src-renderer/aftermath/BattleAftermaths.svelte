<!-- The battles whose aftermath is still to be applied. -->
<script lang="ts">
  import { formatDate } from '@shared/calendar'
  import { dispatchWithUndo } from '../shell/offer-undo'
  import { workspace } from '../storage/workspace.svelte'
  import { takeLostFocus } from '../ui/take-focus'
  import AftermathDialog from './AftermathDialog.svelte'

  let openId = $state<number>()

  const discard = (storyId: number): Promise<void> =>
    dispatchWithUndo({ type: 'aftermath.discard', storyId }, 'The aftermath is discarded.')
</script>

{#each workspace.campaign.aftermath.battles as { storyId, title, date } (storyId)}
  <div class="callout row apart">
    <span class="name">
      <strong>{title}</strong>, {formatDate(date)}: experience and spent magic are not yet applied.
    </span>
    <button class="primary" onclick={() => (openId = storyId)} {@attach takeLostFocus}>Aftermath…</button>
  </div>
  {#if openId === storyId}
    <AftermathDialog
      {storyId}
      discard={{ effect: 'Nobody earns or spends anything. The losses stand.', run: () => discard(storyId) }}
      onclose={() => (openId = undefined)}
    />
  {/if}
{/each}
