<script lang="ts">
  import { call } from '../ipc/call'
  import Dialog from '../ui/Dialog.svelte'
  import { closing } from './closing.svelte'

  let keep = $state<HTMLButtonElement>()
</script>

<Dialog title="Close Skymarshal?" onclose={() => (closing.unsavedTitle = undefined)}>
  <p>What you have entered in “{closing.unsavedTitle}” is not saved yet. Everything else is.</p>
  <div class="row">
    <button class="danger" onclick={() => call('app.quit', null)}>Discard and close</button>
    <!-- svelte-ignore a11y_autofocus (Enter must not discard) -->
    <button class="primary" autofocus bind:this={keep} onclick={() => keep?.closest('dialog')?.close()}>
      Keep editing
    </button>
  </div>
</Dialog>

<style>
  .row {
    justify-content: end;
  }
</style>
