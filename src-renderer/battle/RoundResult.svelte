<script lang="ts">
  import type { Round } from '@shared/battle/engagement'
  import type { ClashDecision } from '@shared/battle/setup'
  import ClashResult from './ClashResult.svelte'

  interface Props {
    round: Round
    decisions: readonly ClashDecision[]
    onchange: (decisions: ClashDecision[]) => void
  }
  const { round, decisions, onchange }: Props = $props()
</script>

{#if round.tactics}
  <p class="callout">
    Tactics: <strong class="side-a">{round.tactics.a}</strong> against <strong class="side-b">{round.tactics.b}</strong>
  </p>
{/if}
{#each round.clashes as { result }, index (index)}
  <ClashResult
    {result}
    decision={decisions[index] ?? {}}
    onchange={(decision) => onchange(decisions.with(index, decision))}
  />
{/each}
