<!-- The players' screen's part of the rail. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
  import MonitorOff from '@lucide/svelte/icons/monitor-off'
  import Snowflake from '@lucide/svelte/icons/snowflake'
  import Tv from '@lucide/svelte/icons/tv-minimal'
  import { partyFactionOf } from '@shared/campaign/players'
  import { HOLD_KEYS } from '@shared/ipc/holds'
  import { call } from '../../ipc/call'
  import { workspace } from '../../storage/workspace.svelte'
  import { followGame } from './follow-game.svelte'
  import { playersScreen } from './players-screen.svelte'

  const HOLD_BUTTONS = [
    { hold: 'frozen', label: 'Freeze', Icon: Snowflake },
    { hold: 'blank', label: 'Blank', Icon: MonitorOff },
  ] as const

  void playersScreen.refresh()
  const preview = followGame()
  const { status, isPreviewed } = $derived(playersScreen)
  const isInUse = $derived(status && (status.state !== 'closed' || status.holds.frozen || status.holds.blank))
  const hasParty = $derived(Boolean(partyFactionOf(workspace.campaign)))

  const warning = $derived.by(() => {
    if (status?.holds.blank) return status.holds.frozen ? 'Blank and frozen' : 'Blank'
    if (status?.holds.frozen) return 'Frozen'
    if (status?.state === 'unplugged') return 'Display unplugged'
    if (preview.error) return 'Stuck: see the preview'
    return hasParty || playersScreen.factionId.value ? undefined : 'No party chosen'
  })

  async function press(): Promise<void> {
    if (status?.state === 'open') playersScreen.isPreviewed = !isPreviewed
    else await call('players.setOpen', true)
  }
</script>

<div class={['players', { used: isInUse }]} role="group" aria-label="Players’ screen">
  <button class="quiet open" onclick={press}><Tv />Players’ screen</button>
  {#if status && isInUse}
    <p class={['sign', { warning }]} role="status">{warning ?? 'Live'}</p>
    <div class="holds">
      {#each HOLD_BUTTONS as { hold, label, Icon } (hold)}
        <button
          class="quiet icon"
          aria-label={label}
          aria-pressed={status.holds[hold]}
          aria-keyshortcuts={HOLD_KEYS[hold]}
          title="{label} ({HOLD_KEYS[hold]})"
          onclick={() => call('players.toggleHold', hold)}
        >
          <Icon />
        </button>
      {/each}
      <button
        class="quiet icon"
        aria-label="Preview"
        aria-pressed={isPreviewed}
        title="Preview, and choose its display"
        onclick={() => (playersScreen.isPreviewed = !isPreviewed)}
      >
        <Eye />
      </button>
    </div>
  {/if}
  {#if status && isPreviewed}
    {#await import('./PlayersPreview.svelte') then { default: PlayersPreview }}
      <PlayersPreview {status} {hasParty} show={preview.value} fault={preview.error} />
    {/await}
  {/if}
</div>

<style>
  .players {
    display: grid;
    gap: 2px;
    margin-top: auto;
    border-radius: var(--radius);
  }
  .used {
    margin-bottom: 0.3rem;
    background: var(--paper);
  }
  .open {
    justify-content: start;
    gap: 0.7rem;
    min-height: 2.45rem;
    margin: 0;
    padding: 0 0 0 0.6rem;
    white-space: nowrap;
  }
  .sign {
    margin: 0 0.4rem;
    border-radius: var(--radius);
    color: var(--good);
    font-weight: 600;
    text-align: center;
  }
  .sign.warning {
    background: var(--accent);
    color: var(--paper);
  }
  .holds {
    display: flex;
    justify-content: space-evenly;
    padding: 0.2rem 0;
  }
  .holds [aria-pressed='true'] {
    background: #2a3b61;
    box-shadow: inset 0 -3px var(--accent);
  }
</style>
