<!-- How a skirmish ended, and what can be done with the result. -->
<script lang="ts">
  import type { CampaignSkirmish } from '@shared/skirmish/stored/fight'
  import type { Scene } from '@shared/skirmish/frame'
  import { owesLosses } from '@shared/campaign/skirmishes'
  import { skirmishVerdict } from '@shared/chronicle/words/fights'
  import AftermathDialog from '../../aftermath/AftermathDialog.svelte'
  import TheDead from '../../aftermath/TheDead.svelte'
  import { follow } from '../../ipc/query.svelte'
  import { goTo } from '../../shell/navigation.svelte'
  import { recallEntries } from '../../storage/entries'
  import { workspace } from '../../storage/workspace.svelte'
  import { takeLostFocus } from '../../ui/take-focus'
  import ChaseButton from './ChaseButton.svelte'
  import HeroicsDialog from './HeroicsDialog.svelte'

  const { skirmish, scene }: { skirmish: CampaignSkirmish; scene: Scene } = $props()

  const owed = $derived(owesLosses(skirmish))
  const storyId = $derived(skirmish.fight?.storyId)
  const told = follow(() => {
    const [{ id }, entryId] = [workspace.campaign, storyId]
    if (entryId === undefined) return undefined
    return async () => (await recallEntries(id, [entryId])).find((entry) => entry.kind === 'skirmish')?.fact
  })
  let offering = $state(false)
  let settling = $state(false)
</script>

<!-- The focus comes to it and not to its button, which one Enter too many after the last die would press. -->
<section class="stack" aria-label="Result" tabindex="-1" {@attach takeLostFocus}>
  {#if told.value?.dead.length}
    <TheDead names={told.value.dead} />
    <h2 class="name under">{skirmishVerdict(told.value)}</h2>
  {:else}
    <h2 class="name">{scene.frame.outcome?.words ?? 'Broken off undecided'}</h2>
  {/if}
  {#if owed}
    <p class="small">
      {skirmish.mission
        ? 'Its aftermath takes the result back to the battle.'
        : 'Its losses and experience are not yet applied.'}
    </p>
  {:else if skirmish.fight?.stage === 'settled'}
    <p class="small">Its aftermath has been applied.</p>
  {:else if scene.playersSide !== null}
    <p class="small">These characters are this fight’s own, not the campaign’s, so there is no aftermath.</p>
  {/if}
  <div class="row">
    {#if owed}<button class="primary" onclick={() => (settling = true)}>Aftermath…</button>{/if}
    {#if skirmish.encounterId && !owed}<button class="primary" onclick={() => goTo('map')} {@attach takeLostFocus}>
        Back to the map
      </button>{/if}
    {#if skirmish.mission && !owed}<button class="primary" onclick={() => goTo('battle')} {@attach takeLostFocus}>
        Back to the battle
      </button>{/if}
    {#if skirmish.fight?.stage === 'finished'}<ChaseButton frame={scene.frame} />{/if}
    {#if !skirmish.mission}<button onclick={() => (offering = true)}>Use as heroics…</button>{/if}
    <button onclick={() => goTo('log')}>See it in the log</button>
  </div>
</section>

{#if settling && owed && storyId}
  <AftermathDialog {storyId} onclose={() => (settling = false)} />
{/if}
{#if offering}
  <HeroicsDialog {scene} onclose={() => (offering = false)} />
{/if}

<style>
  section {
    gap: 0.4rem;
    outline: none;
    margin-bottom: 0.4rem;
    padding: 0.2rem 0.2rem 0.7rem;
    border-bottom: 1px solid var(--rule);
  }
  .under {
    font-size: 1.15rem;
  }
</style>
