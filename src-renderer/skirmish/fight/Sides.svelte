<script lang="ts">
  import type { Frame } from '@shared/skirmish/frame'
  import type { PilotSkill } from '@shared/skirmish/pilot-skill'
  import { SIDES, type BySide } from '@shared/side'
  import { formatNumber, midSentence } from '@shared/wording'
  import { workspace } from '../../storage/workspace.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import GoalLine from '../goal/GoalLine.svelte'
  import SkillSelect from '../SkillSelect.svelte'
  import Gauge from './Gauge.svelte'
  import { pilotingIn, pilotSide, setSkill } from './piloting'

  interface Props {
    frame: Frame
    names: BySide<string>
    pilots: BySide<PilotSkill>
    isOver: boolean
    isLocked: boolean
  }
  const { frame, names, pilots, isOver, isLocked }: Props = $props()
</script>

<div class="sides">
  {#each SIDES as side (side)}
    {const { fighting, flyers, hp, fullHp } = $derived(frame.tallies[side])}
    <div class="side" role="group" aria-label={names[side]}>
      <strong class="side-{side}" title={names[side]}>{names[side]}</strong>
      <div class="strength">
        <span class="muted small" title="Still fighting">{formatNumber(fighting)} of {formatNumber(flyers)}</span>
        <Gauge share={hp / fullHp} />
      </div>
      {#if !isOver}
        <div class="pilot">
          <Checkbox
            label="Pilot"
            disabled={isLocked}
            checked={pilotingIn(workspace.campaign).sides[side]}
            onchange={(piloted) => pilotSide(side, piloted, frame.pieces)}
          />
          <div class="skill small">
            <SkillSelect
              label="Skill of {midSentence(names[side])}"
              hideLabel
              disabled={isLocked}
              value={pilots[side]}
              onchange={(skill) => setSkill(side, skill, frame.pieces)}
            />
          </div>
        </div>
      {/if}
    </div>
  {/each}
  {#if frame.goal}<GoalLine goal={frame.goal} {names} />{/if}
</div>

<style>
  .sides {
    padding: 0 0.2rem;
  }
  .side,
  .pilot {
    display: flex;
    align-items: center;
    gap: 0 0.4rem;
    min-height: 1.75rem;
  }
  /* In a narrow panel the pilot takes a second line, and leaves the name its room. */
  .side {
    flex-wrap: wrap;
  }
  .strength {
    display: grid;
    justify-items: end;
    line-height: 1.2;
  }
  .skill :global(select) {
    min-height: 0;
    padding: 0.1rem 0 0.1rem 0.2rem;
  }
  strong {
    flex: 1 1 6rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
