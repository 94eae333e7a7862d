<script lang="ts">
  import { SWATCH, type Chart } from '@shared/charts/chart'
  import Marks from './Marks.svelte'

  const { chart }: { chart: Chart } = $props()
  const tips = $derived(chart.marks.flatMap(({ tip }) => tip ?? []))
  let svg: SVGSVGElement | undefined = $state()
  let shown = $state<{ text: string; x: number; y: number }>()
  let place = -1

  function show(mark: Element | null | undefined): void {
    const box = mark?.getBoundingClientRect()
    shown = box && { text: mark?.getAttribute('data-tip') ?? '', x: box.x + box.width / 2, y: box.y }
  }

  function step(event: KeyboardEvent): void {
    const direction = { ArrowRight: 1, ArrowLeft: -1 }[event.key]
    const marks = svg?.querySelectorAll('[data-tip]')
    if (!direction || !marks?.length) return
    event.preventDefault()
    place = (place + direction + marks.length) % marks.length
    show(marks[place])
  }
</script>

<figure>
  <figcaption>{chart.title}</figcaption>
  <!-- The chart takes focus so that the arrow keys can read out its tooltips. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
  <svg
    bind:this={svg}
    class="plot"
    viewBox="0 0 {chart.width} {chart.height}"
    style:max-width="{chart.width * 1.45}px"
    role="img"
    aria-label={chart.description}
    tabindex={tips.length > 0 ? 0 : undefined}
    onpointermove={({ target }) => show((target as Element).closest('[data-tip]'))}
    onpointerleave={() => show(null)}
    onblur={() => show(null)}
    onkeydown={step}
  >
    <Marks marks={chart.marks} />
  </svg>
  <ul class="plain-list row small">
    {#each chart.legend as { label, swatch }, index (index)}
      <li class="name"><svg {...SWATCH} aria-hidden="true"><Marks marks={swatch} /></svg>{label}</li>
    {/each}
  </ul>
  {#if shown}
    <div class="tooltip" role="tooltip" aria-live="polite" style:--x="{shown.x}px" style:top="{shown.y}px">
      {shown.text}
    </div>
  {/if}
</figure>

<style>
  figure {
    min-width: 0;
  }
  .plot {
    display: block;
    width: 100%;
    margin: 0.3rem 0;
  }
  .plot :global([data-tip]:hover) {
    opacity: 0.8;
  }
  ul {
    gap: 0 1rem;
  }
  li svg {
    margin-right: 0.4em;
    vertical-align: -1px;
  }
  .tooltip {
    position: fixed;
    left: min(var(--x), 100vw - 10.5rem);
    width: max-content;
    translate: -50% calc(-100% - 6px);
    pointer-events: none;
  }
</style>
