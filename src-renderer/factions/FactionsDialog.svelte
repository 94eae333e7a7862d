<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { ActionDraft } from '@shared/campaign/action'
  import { byFaction } from '@shared/campaign/by-faction'
  import { forcesOf } from '@shared/campaign/forces'
  import { messageOf } from '@shared/input-error'
  import { freshFaction } from '@shared/war/faction'
  import { formatList } from '@shared/wording'
  import { workspace } from '../storage/workspace.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { typeAheadInto } from '../ui/type-ahead'
  import FactionEditor from './FactionEditor.svelte'

  const { onclose }: { onclose: () => void } = $props()
  const { campaign } = $derived(workspace)
  const independents = $derived(byFaction(campaign, forcesOf(campaign)).find(({ faction }) => !faction)?.members)

  let list: HTMLElement | undefined
  // The window's own notices lie behind the dialog.
  let news = $state<readonly string[]>([])
  let problem = $state<string>()

  async function act(action: ActionDraft): Promise<void> {
    try {
      news = (await workspace.dispatch(action)).notices
      problem = undefined
    } catch (error) {
      problem = messageOf(error)
    }
  }

  const add = (): Promise<void> =>
    typeAheadInto(act({ type: 'faction.add', ...freshFaction(campaign.factions) }), () =>
      list?.lastElementChild?.querySelector('input'),
    )
</script>

<Dialog title="Factions" {onclose}>
  <p class="muted">
    Forces of factions at war stop when they meet on the map. Those of one faction keep no secrets from each other, and
    allies share their map.
  </p>
  <div class="stack" bind:this={list}>
    {#each Object.values(campaign.factions) as faction (faction.id)}<FactionEditor {faction} {act} />{/each}
  </div>
  <footer class="stack">
    {#if problem}
      <p class="problem" role="alert">{problem}</p>
    {:else if news.length > 0}
      <p class="callout small" role="status">{news.join(' ')}</p>
    {/if}
    <div class="add">
      <button onclick={add}><Plus />Add a faction</button>
      {#if independents}
        <p class="muted small">Independent: {formatList(independents.map(({ name }) => name))}</p>
      {/if}
    </div>
  </footer>
</Dialog>

<style>
  footer {
    position: sticky;
    bottom: -3px;
    padding-block: 0.7rem 3px;
    border-top: 1px solid var(--rule);
    background: var(--surface);
  }
  .add {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }
  button {
    flex: none;
  }
  .add p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
