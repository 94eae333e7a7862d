<!-- One character's line of the aftermath sheet. -->
<script lang="ts">
  import { MOST_HP_GAINED, MOST_POINTS, type CharacterChoices } from '@shared/aftermath/pending'
  import type { CharacterAward } from '@shared/aftermath/sheet'
  import { capitalise, formatNumber } from '@shared/wording'
  import BreakdownTree from '../ui/BreakdownTree.svelte'
  import Checkbox from '../ui/Checkbox.svelte'
  import Field from '../ui/Field.svelte'
  import { optional, wholeNumber } from '../ui/readers'

  interface Props {
    award: CharacterAward
    choices: CharacterChoices
    onchange: (change: CharacterChoices) => Promise<unknown>
  }
  const { award, choices, onchange }: Props = $props()
  const { name, fate, toll, magic, earned, whyNothing, experience, nextLevelAt, newLevel } = $derived(award)

  const readPoints = wholeNumber(-MOST_POINTS, MOST_POINTS)

  /** Points, or a percentage of all else that they earn. */
  function readAdjustment(text: string): number {
    const [, percent] = /^(.*)%\s*$/.exec(text) ?? []
    if (percent === undefined) return readPoints(text)
    return Math.round((wholeNumber(-100, 1000)(percent) * (earned.value - (choices.adjustment ?? 0))) / 100)
  }
</script>

<li aria-label={name}>
  <div>
    <strong class="name">{name}</strong>
    {#if fate}<span class="badge fate">{fate}</span>{/if}
    {#if toll.length > 0}<p class="small name">{capitalise(toll.join('; '))}.</p>{/if}
    {#if magic}
      <p class={['small name', { muted: magic.isKept }]}>
        {magic.isKept ? 'Keeps' : 'Spends'}
        {magic.spent.join(', ')}.
      </p>
      <Checkbox label="Spend nothing" checked={magic.isKept} onchange={(keepsMagic) => onchange({ keepsMagic })} />
    {/if}
  </div>
  <div>
    <BreakdownTree tree={earned} openDepth={0} />
    {#if whyNothing && earned.value === 0}<p class="muted small total">{whyNothing}</p>{/if}
    {#if fate === 'dead' && earned.value > 0}
      <p class="muted small total">The dead keep their share, in case they are raised.</p>
    {/if}
    <p class="muted small total">
      {formatNumber(experience)} in all{nextLevelAt === null ? '' : `; next level at ${formatNumber(nextLevelAt)}`}
    </p>
  </div>
  <Field
    label="Adjustment for {name}"
    hideLabel
    lazy
    placeholder="Extra XP, or %"
    value={choices.adjustment}
    read={optional(readAdjustment)}
    onchange={(adjustment) => onchange({ adjustment })}
  />
  {#if newLevel}
    <p class="rise name">
      <strong>Reaches level {newLevel.level}:</strong>
      {newLevel.changes.join('; ')}.
    </p>
    <Field
      label="Hit points gained"
      lazy
      placeholder={String(newLevel.averageHp)}
      value={choices.hpGained}
      read={optional(wholeNumber(0, MOST_HP_GAINED))}
      onchange={(hpGained) => onchange({ hpGained })}
    />
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.2fr) 8rem;
    gap: 0.2rem 1.2rem;
    align-items: start;
    padding: 0.4rem 0;
    border-top: 1px solid var(--rule);
  }
  .fate {
    background: var(--danger-wash);
    color: var(--danger);
  }
  .total {
    padding-left: 1rem;
  }
  .rise {
    grid-column: 1 / 3;
    align-self: end;
    padding: 0.3rem 0.6rem;
    border-left: 3px solid var(--accent);
  }
</style>
