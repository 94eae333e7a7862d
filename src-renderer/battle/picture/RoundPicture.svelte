<!-- The rolled round, on which the DM moves losses. -->
<script lang="ts">
  import { messageOf } from '@shared/input-error'
  import { isTroops, type BattlePicture as Picture } from '@shared/picture/battle-picture'
  import type { FigurePlace } from '@shared/picture/figure-place'
  import { SIDES } from '@shared/side'
  import { call } from '../../ipc/call'
  import { workspace } from '../../storage/workspace.svelte'
  import BattlePicture from './BattlePicture.svelte'
  import { WIDE } from './sizes'

  const { picture, hasLosses }: { picture: Picture; hasLosses: boolean } = $props()
  const figures = $derived(SIDES.flatMap((side) => picture[side].flatMap((force) => force.figures)))
  const vessels = $derived(figures.filter(({ shape }) => !isTroops(shape)))
  const partyWrecks = $derived(vessels.filter((one) => one.party && one.fallen))
  const hint = $derived(
    picture.ground
      ? `Click ${vessels.length > 0 ? 'a ship or ' : ''}troops to move losses onto them. Once they can take no more, a click spares them.`
      : 'Click a ship to move a loss onto it, or a wreck to spare it.',
  )
  let refusal = $state<string>()
  let lastMove: Promise<unknown> = Promise.resolve()

  async function move(place: FigurePlace): Promise<void> {
    const { clash, choices } = await call('battle.lossOnto', { campaign: await workspace.caughtUp(), place })
    await workspace.dispatch({ type: 'battle.moveLosses', clash, side: place.side, choices })
  }

  /** Each click is worked out from what the one before it left. */
  function pick(place: FigurePlace): void {
    refusal = undefined
    lastMove = lastMove.then(() => move(place)).catch((reason: unknown) => (refusal = messageOf(reason)))
  }
</script>

<BattlePicture {picture} moment="after" size={WIDE} onpick={hasLosses ? pick : undefined}>
  {#if hasLosses}{hint}{/if}
</BattlePicture>
{#each partyWrecks as { label, name }, index (index)}
  <p class="problem" role="alert">
    {label ?? name} goes down with player characters aboard. To spare it, click its wreck before you commit the round.
  </p>
{/each}
{#if refusal}<p class="problem" role="alert">{refusal}</p>{/if}
