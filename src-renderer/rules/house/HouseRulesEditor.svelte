<!-- The campaign's own tables, each with what it changes. -->
<script lang="ts">
  import { differencesIn } from '@shared/house-rules/differences'
  import {
    BATTLE_PARTS,
    ownRulesOf,
    PART_NAMES,
    partsIn,
    RULE_PARTS,
    type RulePart,
  } from '@shared/house-rules/own-rules'
  import type { RulesFile } from '@shared/house-rules/rules-file'
  import { call } from '../../ipc/call'
  import Rates from '../../money/Rates.svelte'
  import { dispatchWithUndo } from '../../shell/offer-undo'
  import { workspace } from '../../storage/workspace.svelte'
  import Choice from '../../ui/Choice.svelte'
  import DropTarget, { base64Of } from '../../ui/DropTarget.svelte'
  import { notifySaved } from '../../ui/notices.svelte'
  import { BOOK } from '../book'
  import BattleEffect from './BattleEffect.svelte'
  import ClimateEditor from './ClimateEditor.svelte'
  import DifferenceList from './DifferenceList.svelte'
  import ImportRulesDialog from './ImportRulesDialog.svelte'
  import ModifiersEditor from './ModifiersEditor.svelte'
  import OptionsEditor from './OptionsEditor.svelte'
  import ResultsEditor from './ResultsEditor.svelte'
  import SpellsEditor from './SpellsEditor.svelte'
  import TacticsEditor from './TacticsEditor.svelte'

  let part = $state<RulePart>('results')
  let offered = $state.raw<RulesFile>()

  const own = $derived(ownRulesOf(workspace.campaign))
  const differences = $derived(differencesIn(part, {}, own, BOOK))
  const name = $derived(PART_NAMES[part].toLowerCase())

  async function chooseFile(): Promise<void> {
    const upload = await call('rules.chooseFile', null)
    if (upload) offered = await call('rules.read', upload)
  }

  async function drop([file]: File[]): Promise<void> {
    if (file) offered = await call('rules.read', { fileName: file.name, base64: await base64Of(file) })
  }
</script>

<div class="editor">
  <div class="row apart bar">
    <Choice
      label="Table"
      value={part}
      options={RULE_PARTS.map((value) => ({ value, label: `${PART_NAMES[value]}${value in own ? ' •' : ''}` }))}
      onchange={(chosen) => (part = chosen)}
    />
    <div class="row">
      <button onclick={chooseFile}>Import rules…</button>
      <button
        disabled={partsIn(own).length + workspace.campaign.designs.length === 0}
        onclick={async () => notifySaved(call('rules.save', await workspace.caughtUp()))}
      >
        Export rules…
      </button>
    </div>
  </div>

  {#key part}
    <section class="card stack table" aria-label={PART_NAMES[part]}>
      {#if part === 'results' || part === 'landResults'}
        <ResultsEditor {part} />
      {:else if part === 'modifiers'}
        <ModifiersEditor />
      {:else if part === 'tactics'}
        <TacticsEditor />
      {:else if part === 'options'}
        <OptionsEditor />
      {:else if part === 'climate'}
        <ClimateEditor />
      {:else if part === 'spells'}
        <SpellsEditor />
      {:else}
        <Rates />
      {/if}
    </section>
  {/key}

  <aside class="card stack" aria-label="What it changes">
    {#if BATTLE_PARTS.some((one) => one === part)}<BattleEffect />{/if}
    <div class="row apart">
      <h2>Your changes</h2>
      <button
        class="small"
        aria-label="Reset the {name}"
        disabled={!(part in own)}
        onclick={() => dispatchWithUndo({ type: 'rules.reset', parts: [part] }, `The ${name} are the book’s again`)}
      >
        Reset
      </button>
    </div>
    {#if differences.length > 0}
      <DifferenceList {differences} />
    {:else}
      <p class="small muted">None to the {name}.</p>
    {/if}
  </aside>
</div>

<DropTarget title="Drop a rules file to import it" ondrop={drop} />
{#if offered}<ImportRulesDialog file={offered} onclose={() => (offered = undefined)} />{/if}

<style>
  .editor {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 24rem;
    gap: 0.75rem;
    height: 100%;
  }
  @media (width < 1500px) {
    .editor {
      grid-template-columns: minmax(0, 1fr) 17.5rem;
    }
  }
  .bar {
    grid-column: 1 / -1;
  }
  .card {
    overflow: auto;
  }
  aside {
    gap: 0.5rem;
  }
  .table :global(:is(th, td):where(:not(.first))) {
    padding-left: 0.15rem;
  }
  .table :global(:is(th, td)) {
    padding-block: 0.1rem;
    padding-right: 0.15rem;
    vertical-align: middle;
  }
</style>
