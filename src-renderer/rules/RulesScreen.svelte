<script lang="ts">
  import EmptyState from '../ui/EmptyState.svelte'
  import Screen from '../ui/Screen.svelte'
  import { MANUAL, searchManual } from './manual'

  let pageName = $state(MANUAL[0]?.name)
  let search = $state('')
  const searching = $derived(search.trim() !== '')
  const shown = $derived(searching ? searchManual(search) : MANUAL.filter(({ name }) => name === pageName))

  function show(name: string): void {
    pageName = name
    search = ''
  }

  function followLinks(article: HTMLElement): void {
    article.addEventListener('click', (event) => {
      const link = (event.target as Element).closest('a')
      if (!link) return
      event.preventDefault()
      show(link.hash.slice(1))
    })
  }
</script>

<Screen title="Rules" subtitle="The guide, the rules and our rulings" fill>
  <div class="manual">
    <nav class="stack" aria-label="Pages">
      <input type="search" aria-label="Search the rules" placeholder="Search the rules" bind:value={search} />
      <div class="pages">
        {#each MANUAL as { name, title } (name)}
          <button class="quiet" aria-pressed={!searching && name === pageName} onclick={() => show(name)}>
            {title}
          </button>
        {/each}
      </div>
    </nav>
    {#key shown}
      <!-- It takes focus so that the keyboard can scroll it. -->
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <article class="card" tabindex="0" aria-label="Text" {@attach followLinks}>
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
  </div>
</Screen>

<style>
  .manual {
    display: grid;
    grid-template-columns: 15rem minmax(0, 62rem);
    gap: 1rem;
    min-height: 0;
    height: 100%;
  }
  .pages {
    display: grid;
    gap: 2px;
  }
  button {
    justify-content: start;
    text-align: left;
  }
  button[aria-pressed='true'] {
    background: var(--accent-wash);
  }
  article {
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
