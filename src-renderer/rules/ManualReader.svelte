<script lang="ts">
  import { tick, untrack } from 'svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import { anchorOf, splitAtMatches } from './finding'
  import { MANUAL, searchManual } from './manual'

  const ROOM_ABOVE = 12

  let pageName = $state(MANUAL[0]?.name)
  let search = $state('')
  const searching = $derived(search.trim() !== '')
  const shown = $derived(searching ? searchManual(search) : MANUAL.filter(({ name }) => name === pageName))

  let article = $state<HTMLElement>()

  function show(name: string): void {
    pageName = name
    search = ''
  }

  /** The heading takes the focus, so that the keyboard and a screen reader go on from there. */
  async function land(name: string, anchor: string): Promise<void> {
    show(name)
    await tick()
    const headings = [...(article?.querySelectorAll<HTMLElement>('h2, h3, h4, h5') ?? [])]
    const heading = headings.find(({ textContent }) => anchorOf(textContent) === anchor) ?? headings[0]
    heading?.setAttribute('tabindex', '-1')
    heading?.focus({ preventScroll: true })
    if (article && heading) article.scrollTop = heading.offsetTop - ROOM_ABOVE
  }

  function followLinks(element: HTMLElement): void {
    element.addEventListener('click', (event) => {
      const link = (event.target as Element).closest('a')
      if (!link) return
      event.preventDefault()
      const [name = '', anchor = ''] = decodeURIComponent(link.hash).slice(1).split('/')
      void land(name, anchor)
    })
  }

  function marked(piece: string, index: number): string | HTMLElement {
    return index % 2 === 0 ? piece : Object.assign(document.createElement('mark'), { textContent: piece })
  }

  function markMatches(element: HTMLElement): void {
    const query = untrack(() => search)
    for (const block of element.querySelectorAll(':scope > :not(.source), :scope > :not(.source) *')) {
      for (const node of [...block.childNodes]) {
        const pieces = node instanceof Text ? splitAtMatches(node.data, query) : []
        if (pieces.length > 1) node.replaceWith(...pieces.map(marked))
      }
    }
    const first = element.querySelector('mark')
    if (first && first.getBoundingClientRect().bottom > element.getBoundingClientRect().bottom)
      first.scrollIntoView({ block: 'center' })
  }
</script>

<div class="manual">
  <nav class="stack" aria-label="Pages">
    <input type="search" aria-label="Search the rules" placeholder="Search the rules" bind:value={search} />
    <div class="pages">
      {#each MANUAL as { name, chapter, title }, index (name)}
        {#if chapter !== MANUAL[index - 1]?.chapter}<h2>{chapter}</h2>{/if}
        <button class="quiet" aria-pressed={!searching && name === pageName} onclick={() => show(name)}>
          {title}
        </button>
      {/each}
    </div>
  </nav>
  {#key shown}
    <!-- It takes focus so that the keyboard can scroll it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <article
      class="card"
      tabindex="0"
      aria-label="Text"
      bind:this={article}
      {@attach followLinks}
      {@attach searching && shown.length > 0 && markMatches}
    >
      {#each shown as { name, title, sections } (name)}
        {#each sections as { html }, index (index)}
          {#if searching}<p class="source small muted">{title}</p>{/if}
          <!-- eslint-disable-next-line svelte/no-at-html-tags -- these are the project's own docs, bundled at build time -->
          {@html html}
        {/each}
      {:else}
        <EmptyState title="Nothing matches" advice="Try fewer words, or choose a page." />
      {/each}
    </article>
  {/key}
  {#if !searching && shown[0]}
    {const { name, sections } = $derived(shown[0])}
    <nav class="pages contents" aria-label="On this page">
      <h2>On this page</h2>
      {#each sections.slice(1) as { heading }, index (index)}
        <button class="quiet" onclick={() => land(name, anchorOf(heading))}>{heading}</button>
      {/each}
    </nav>
  {/if}
</div>

<style>
  .manual {
    display: grid;
    grid-template-columns: 15rem minmax(0, 62rem);
    gap: 1rem;
    min-height: 0;
    height: 100%;
  }
  nav {
    min-height: 0;
  }
  .pages {
    display: grid;
    align-content: start;
    overflow-y: auto;
  }
  .contents {
    display: none;
  }
  @media (min-width: 1700px) {
    .manual {
      grid-template-columns: 17rem minmax(0, 64rem) minmax(15rem, 1fr);
    }
    .contents {
      display: grid;
    }
  }
  nav h2 {
    margin-bottom: 0.15rem;
    padding: 0 0.75rem 0.15rem;
    border-bottom: 1px solid var(--rule);
    color: var(--accent);
    font-size: 1.1rem;
  }
  nav h2:not(:first-child) {
    margin-top: 0.7rem;
  }
  button {
    justify-content: start;
    min-height: 1.9rem;
    outline-offset: -2px;
    font-weight: 400;
    text-align: left;
  }
  button[aria-pressed='true'] {
    background: var(--accent-wash);
  }
  article {
    position: relative;
    padding: 0.5rem 1.75rem 1.5rem;
    overflow-y: auto;
    line-height: 1.55;
  }
  .source {
    margin-bottom: -1.2rem;
    padding-top: 0.8rem;
  }
  article :global {
    h2 {
      margin-top: 1.2rem;
      font-size: 1.8rem;
    }
    h3 {
      margin-top: 1.4rem;
      font-size: 1.4rem;
    }
    h4 {
      margin-top: 1rem;
    }
    :is(p, ul, ol, table, pre):not(.source) {
      margin: 0.6rem 0;
    }
    table {
      font-size: 0.94rem;
    }
    td {
      vertical-align: top;
    }
    a {
      color: var(--side-a);
    }
    mark {
      border-radius: 2px;
      background: var(--accent-wash);
      box-shadow: 0 2px var(--accent);
      color: var(--ink);
    }
    code {
      font-size: 0.92em;
    }
    pre {
      padding: 0.6rem 0.8rem;
      border-radius: var(--radius);
      background: var(--paper);
      white-space: pre-wrap;
    }
  }
</style>
