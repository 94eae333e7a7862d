<script lang="ts">
  import { battleTables } from './tables'

  const { hit }: { hit: string | null } = $props()
</script>

<table class="small">
  <caption>Aerial Combat Results <span class="muted">winner : loser</span></caption>
  <thead><tr><th>Difference</th><th>Ship damage</th><th>Extra casualties</th><th>Fatigue</th></tr></thead>
  <tbody>
    {#each battleTables.results as { row, shipDamage, extraCasualties, fatigue } (row)}
      <tr aria-current={row === hit ? 'true' : undefined}>
        <td>{row}</td><td>{shipDamage}</td><td>{extraCasualties}</td><td>{fatigue}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="small muted">N none, M moderate, S serious. F retreats, U surrenders. x is the loser’s extra casualties.</p>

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
    font-weight: 400;
  }
  [aria-current] {
    background: var(--accent-wash);
    font-weight: 700;
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
</style>
