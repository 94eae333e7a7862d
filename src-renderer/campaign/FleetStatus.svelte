<!-- Badges for whatever is out of the ordinary about a fleet. -->
<script lang="ts">
  import { formatDate } from '@shared/calendar'
  import type { CampaignFleet } from '@shared/campaign/campaign-fleet'
  import { sumOf } from '@shared/lists'
  import { AT_EASE } from '@shared/time/condition'
  import { woundedIn } from '@shared/time/wounded'
  import { voyageOf } from '@shared/voyage/voyage'
  import { capitalise, countOf, formatNumber } from '@shared/wording'
  import { workspace } from '../storage/workspace.svelte'

  const { fleet }: { fleet: CampaignFleet } = $props()
  const { campaign } = $derived(workspace)
  const condition = $derived(campaign.conditions[fleet.id] ?? AT_EASE)
  const captor = $derived(campaign.fleets.find(({ id }) => id === condition.captorId))
  const wounded = $derived(woundedIn(fleet))
  const damage = $derived(sumOf(fleet.units, ({ vessels = [] }) => sumOf(vessels, (one) => one.count * one.damage)))

  const until = (days?: number): string | undefined => (days ? `Until ${formatDate(campaign.date + days)}` : undefined)
</script>

{#if captor}
  <span class="badge warning" title="To {captor.name}">Surrendered</span>
{:else if condition.homeIn}
  <span class="badge warning" title={until(condition.homeIn)}>{countOf(condition.homeIn, 'day')} from home</span>
{:else if voyageOf(campaign, fleet.id)}
  <span class="badge">On a voyage</span>
{/if}
{#if fleet.fatigue !== 'none'}
  <span class="badge warning" title={until(condition.fatigueEasesIn)}>{capitalise(fleet.fatigue)} fatigue</span>
{/if}
{#if damage > 0}<span class="badge">{formatNumber(damage)} hull to mend</span>{/if}
{#if wounded > 0}
  <span class="badge" title={until(condition.wounded.at(-1)?.returnIn)}>{formatNumber(wounded)} wounded</span>
{/if}
