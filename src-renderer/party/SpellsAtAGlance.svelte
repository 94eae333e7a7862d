<!-- What a caster has prepared, level by level. One that is cast is struck out. -->
<script lang="ts">
  import type { SpellsOfLevel } from '@shared/party/summary'

  const { levels }: { levels: readonly SpellsOfLevel[] } = $props()
</script>

<dl class="small">
  {#each levels as { level, spells } (level)}
    <dt class="muted">Level {level}</dt>
    <dd>
      {#each spells as { name, isCast }, index (index)}
        {#if isCast}<s class="muted" title="Cast">{name}</s>{:else}<span>{name}</span>{/if}
      {/each}
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.25rem 0.7rem;
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem 0.25rem;
  }
  dd > * {
    padding: 0 0.4rem;
    border-radius: 4px;
    overflow-wrap: anywhere;
  }
  span {
    background: var(--sunken);
  }
</style>
