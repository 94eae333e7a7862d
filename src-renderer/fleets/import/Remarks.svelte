<script lang="ts">
  import type { Upload } from '@shared/ipc/fleet-calls'
  import { describeRemark, type Remark } from '@shared/roster/preview'
  import { capitalise, countOf } from '@shared/wording'
  import { handOver } from '../../shell/handover'
  import Pager, { pageOf } from '../Pager.svelte'

  interface Props {
    kind: 'problem' | 'warning'
    remarks: readonly Remark[]
    /** The file that was read, which one of them may send to another screen. */
    upload?: Upload
    onanswer?: (questionId: string, text: string) => void
  }
  const { kind, remarks, upload, onanswer }: Props = $props()
  const isProblem = $derived(kind === 'problem')
  let page = $state(0)
</script>

{#if remarks.length > 0}
  <div class={isProblem ? 'problem' : 'callout'} role={isProblem ? 'alert' : 'note'}>
    <strong>{isProblem ? `${countOf(remarks.length, 'problem')} to put right first` : 'Worth a look'}</strong>
    <ul>
      {#each pageOf(remarks, page) as { item, index } (index)}
        {const { question, belongsOn } = $derived(item)}
        <li>
          {capitalise(describeRemark(item))}
          {#if belongsOn && upload}
            <div class="row answers">
              <button type="button" class="small" onclick={() => handOver(belongsOn, upload)}>
                Open it on {capitalise(belongsOn)}
              </button>
            </div>
          {/if}
          {#if question && onanswer}
            <div class="row answers" role="group" aria-label="Read it as">
              Read it as
              {#each question.meanings as { label, text }, index (index)}
                <button type="button" class="small" onclick={() => onanswer(question.id, text)}>{label}</button>
              {/each}
            </div>
          {/if}
        </li>
      {/each}
    </ul>
    <Pager length={remarks.length} bind:page />
  </div>
{/if}

<style>
  div {
    white-space: normal;
  }
  .answers {
    flex-wrap: wrap;
    margin: 0.2rem 0 0.4rem;
  }
  ul {
    margin: 0;
    padding-left: 1.1rem;
  }
</style>
