<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard'
  import Dialog from '../../ui/Dialog.svelte'
  import { keyName } from '../../ui/key-names'

  const KEYS = [
    [['N', 'Enter'], 'Next flyer without an order'],
    [['↑'], 'Fly one step'],
    [['←', '→'], 'Turn'],
    [['↓'], 'Take back a step'],
    [['W', 'S'], 'Climb or descend'],
    [['T'], 'Attack the next foe'],
    [['P'], 'Ask the pilot for an order'],
    [['H'], 'Take the flyer over from the pilot, or hand it back'],
    [['A'], 'Select the whole flight'],
    [['Delete'], 'Clear the order'],
    [['Esc'], 'Select nobody'],
    [['+', '−', 'F'], 'Zoom in, zoom out, keep the fight in view'],
    [['↑', '←', '→', '↓', 'W', 'S'], 'While aiming a spell: move its area. Enter confirms, and Esc cancels'],
    [['Ctrl+Enter'], 'Play the round'],
  ] as const
  let open = $state(false)
</script>

<button class="small icon" aria-label="Keys" title="Keys" onclick={() => (open = true)}><Keyboard /></button>
{#if open}
  <Dialog title="Keys on the map" onclose={() => (open = false)}>
    <table>
      <tbody>
        {#each KEYS as [keys, meaning] (meaning)}
          <tr>
            <th scope="row">
              <span class="row">
                {#each keys as key (key)}<kbd>{keyName(key)}</kbd>{/each}
              </span>
            </th>
            <td>{meaning}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Dialog>
{/if}
