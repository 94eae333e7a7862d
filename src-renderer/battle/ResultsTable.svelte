<script lang="ts">
  import type { PrintedTable } from '@shared/battle/printed-tables'

  const { table, hit }: { table: PrintedTable; hit: string | null } = $props()
</script>

<table class="small">
  <caption>{table.title} <span class="muted">winner : loser</span></caption>
  <thead>
    <tr>
      {#each table.head as heading (heading)}<th>{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each table.rows as cells (cells[0])}
      <tr aria-current={cells[0] === hit ? 'true' : undefined}>
        {#each cells as cell, index (index)}<td>{cell}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
<p class="small muted">{table.key}</p>

<style>
  th,
  td {
    padding: 0.2rem 0.35rem;
  }
  td {
    white-space: nowrap;
  }
  caption span {
    font-size: 0.86rem;
  }
  [aria-current] {
    background: var(--accent-wash);
    font-weight: 700;
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
</style>
