<!-- What an order would come to, before it is played. -->
<script lang="ts">
  import { describeAim, describeModifiers } from '@shared/skirmish/modifiers'
  import type { Preview } from '@shared/skirmish/preview'
  import { capitalise, formatPercent } from '@shared/wording'
  import { formatFeet } from '../words'

  const { preview, flyerName }: { preview: Preview; flyerName: string } = $props()

  const possibleFirst = $derived(
    preview.prospects.toSorted((one, other) => Number(one.obstacle !== null) - Number(other.obstacle !== null)),
  )
</script>

{#snippet line(what: string, why: string, chance?: number)}
  <li class={{ muted: chance === undefined }}>
    <span class="name">{capitalise(what)} <span class="muted">{why}</span></span>
    {#if chance !== undefined}<strong>{formatPercent(chance)}</strong>{/if}
  </li>
{/snippet}

<ul class="plain-list small" aria-label="Chances">
  {#each preview.flyChecks as { label, dc, modifiers, chance }, index (index)}
    {@render line(`Fly check to ${label}, DC ${dc}`, describeModifiers(modifiers).join(', '), chance)}
  {/each}
  {#each preview.attempts as { label, detail, chance } (label)}
    {@render line(`${label}:`, detail, chance)}
  {/each}
  {#if preview.range}
    <li class="muted">
      Range {formatFeet(preview.range.now)}; {formatFeet(preview.range.closest)} at the closest, if it flies straight on
    </li>
  {/if}
  {#each possibleFirst as { attacker, weapon, target, count, aim, chance, obstacle }, index (index)}
    {const what = $derived(attacker === flyerName ? weapon : `${attacker}, ${weapon}`)}
    {const attack = $derived(`${what}${count > 1 ? ` × ${count}` : ''} at ${target?.name}`)}
    {#if obstacle !== null}
      {@render line(`${what}:`, `${obstacle}${aim ? ` (needs ${aim.needed})` : ''}`)}
    {:else if aim}
      {@render line(attack, `needs ${aim.needed} (${describeAim(aim)})`, chance)}
    {:else}
      {@render line(attack, 'needs no attack roll', chance)}
    {/if}
  {/each}
</ul>

<style>
  li {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.1rem 0;
    border-bottom: 1px dotted var(--rule);
  }
</style>
