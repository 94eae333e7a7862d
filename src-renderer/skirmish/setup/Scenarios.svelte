<script lang="ts">
  import type { Scenario } from '@shared/skirmish/setup'

  const { scenarios, onpick }: { scenarios: readonly Scenario[]; onpick: (scenario: Scenario) => unknown } = $props()
</script>

<section aria-label="Ready scenarios">
  <h2>An empty sky</h2>
  <p class="muted">Add flyers to both sides from the catalogue or your fleets, or start from a ready scenario.</p>
  <div>
    {#each scenarios as scenario (scenario.id)}
      <button onclick={() => onpick(scenario)}>
        <strong>{scenario.setup.name}</strong>
        <span class="muted small">{scenario.summary}</span>
      </button>
    {/each}
  </div>
</section>

<style>
  section {
    position: absolute;
    inset: 0 2.6rem 2rem 0;
    display: grid;
    align-content: safe center;
    gap: 0.4rem;
    padding: 1rem 0.5rem 0.5rem 3rem;
    overflow-y: auto;
    text-align: center;
  }
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 24rem));
    justify-content: center;
    gap: 0.6rem;
    margin-top: 0.4rem;
  }
  button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 0.1rem;
    padding: 0.55rem 0.8rem;
    font-weight: 400;
    text-align: left;
  }
  strong {
    font: 600 1.2rem/1.2 var(--serif);
  }
</style>
