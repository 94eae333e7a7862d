<!-- The odds and losses of the battle in hand, by the book and by the campaign's rules. -->
<script lang="ts">
  import { formatOdds } from '@shared/battle/odds'
  import type { PairingEffect, SideOutlook } from '@shared/house-rules/effect'
  import { bySide, SIDES } from '@shared/side'
  import { formatNumber } from '@shared/wording'
  import { isEqual } from 'es-toolkit'
  import OddsBar from '../../battle/OddsBar.svelte'
  import { query } from '../../ipc/query.svelte'
  import { formatMean } from '../../plan/figures'
  import { workspace } from '../../storage/workspace.svelte'

  const LINES: [label: string, figure: (outlook: SideOutlook) => string][] = [
    ['Modified BR', ({ modifiedBr }) => formatNumber(modifiedBr)],
    ['Wins', ({ wins }) => formatOdds(wins)],
    ['Mean hull lost', ({ hullLost }) => formatMean(hullLost)],
    ['Mean people lost', ({ peopleLost }) => formatMean(peopleLost)],
    [
      'Retreats or worse',
      ({ fates: { stays, ...worse } }) => formatOdds(Object.values(worse).reduce((sum, pairs) => sum + pairs)),
    ],
  ]

  const effect = query('rules.effect', () => workspace.campaign)
  const { engagement, secretSides } = $derived(workspace.campaign.battle)

  const linesFor = (kind: 'army' | undefined): typeof LINES =>
    LINES.filter(([label]) => !kind || !label.includes('hull'))
  const isAsBook = ({ own, book }: PairingEffect): boolean => isEqual(own, book)
</script>

<section class="stack" aria-label="The battle in hand">
  <h2>The battle in hand</h2>
  {#each effect.value ?? [] as { forces, own, book }, index (index)}
    <div class="bars small">
      {#if book}Book <OddsBar odds={bySide((side) => book[side].wins)} />{/if}
      Yours <OddsBar odds={bySide((side) => own[side].wins)} />
    </div>
    {#each SIDES as side (side)}
      <table class="small dense plain-rows">
        <thead>
          <tr>
            <th><span class="side-{side} name">{forces[side].name}</span></th>
            <th class="number">Book</th>
            <th class="number">Yours</th>
          </tr>
        </thead>
        <tbody>
          {#each linesFor(forces[side].kind) as [label, figure] (label)}
            {const usual = $derived(book ? figure(book[side]) : '–')}
            <tr>
              <th scope="row">{label}</th>
              <td class="number muted">{usual}</td>
              <td class={['number', { moved: usual !== figure(own[side]) }]}>{figure(own[side])}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {/each}
  {:else}
    {#if !effect.pending}
      <p class="small muted">
        {effect.error ?? 'Choose two sides on the Battle screen, and see here what your rules do to them.'}
      </p>
    {/if}
  {/each}
  {#if effect.value?.length}
    {#if engagement}
      <p class="small callout">As if it began now. The engagement being fought keeps the rules that it began with.</p>
    {:else if effect.value.every(isAsBook)}
      <p class="small muted">The same as by the book. A modifier or a tactic tells only in a battle that has it.</p>
    {/if}
    {#if secretSides.length > 0}<p class="small muted">The secret tactics are left out.</p>{/if}
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
  }
  .bars {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.2rem 0.5rem;
    align-items: center;
  }
  .number {
    width: 3.4rem;
  }
  .moved {
    background: var(--accent-wash);
    font-weight: 700;
  }
</style>
