<script lang="ts">
  import { describeRemark, type Remark } from '@shared/roster/preview'
  import { capitalise, countOf } from '@shared/wording'
  import Pager, { pageOf } from '../Pager.svelte'

  const { kind, remarks }: { kind: 'problem' | 'warning'; remarks: readonly Remark[] } = $props()
  const isProblem = $derived(kind === 'problem')
  let page = $state(0)
</script>

{#if remarks.length > 0}
  <div class={isProblem ? 'problem' : 'callout'} role={isProblem ? 'alert' : 'note'}>
    <strong>{isProblem ? `${countOf(remarks.length, 'problem')} to put right first` : 'Worth a look'}</strong>
    <ul>
      {#each pageOf(remarks, page) as { item, index } (index)}<li>{capitalise(describeRemark(item))}</li>{/each}
    </ul>
    <Pager length={remarks.length} bind:page />
  </div>
{/if}

<style>
  div {
    white-space: normal;
  }
  ul {
    margin: 0;
    padding-left: 1.1rem;
  }
</style>
