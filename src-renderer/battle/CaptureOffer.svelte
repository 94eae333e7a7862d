<!-- A fleet with nobody who fights cannot be rated, so all that is left is to log its capture. -->
<script lang="ts">
  import { foeOf, SIDES } from '@shared/side'
  import { query } from '../ipc/query.svelte'
  import { workspace } from '../storage/workspace.svelte'
  import { notify } from '../ui/notices.svelte'
  import { battleSetup } from './battle-setup.svelte'

  const { fleets, houseRules } = $derived(workspace.campaign)
  const { fleetIds } = $derived(battleSetup.value)
  const summaries = query('battle.summarise', () => ({ fleets, houseRules }))

  const offers = $derived(
    SIDES.flatMap((side) => {
      const captor = fleets.find(
        ({ id }, index) => fleetIds[foeOf(side)].includes(id) && summaries.value?.[index]?.rating,
      )
      const helpless = fleets.filter(({ id }, index) => {
        const summary = summaries.value?.[index]
        return fleetIds[side].includes(id) && summary?.rating === null && summary.vessels > 0
      })
      return captor ? helpless.map((captive) => ({ captive, captor })) : []
    }),
  )

  async function capture(captiveId: string, captorId: string): Promise<void> {
    const { entries } = await workspace.dispatch({ type: 'battle.capture', captiveId, captorId })
    notify(`Logged: ${entries?.[0]?.title}`)
  }
</script>

{#each offers as { captive, captor } (captive.id)}
  <button class="name" onclick={() => capture(captive.id, captor.id)}>
    Log the capture of {captive.name} by {captor.name}
  </button>
{/each}
