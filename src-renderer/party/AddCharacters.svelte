<!-- The ways in: typed or pasted lines, and files that are opened or dropped. What is read shows before it is added. -->
<script lang="ts" module>
  /** What is typed outlasts a visit to another screen. */
  const draft = $state({ text: '' })
</script>

<script lang="ts">
  import type { CampaignCharacter } from '@shared/campaign/character'
  import { figuresOf } from '@shared/campaign/forces'
  import type { Character } from '@shared/fleet/character'
  import { messageOf } from '@shared/input-error'
  import type { Upload } from '@shared/ipc/fleet-calls'
  import { plain } from '@shared/notation/text'
  import { checkSize } from '@shared/roster/preview'
  import { countOf, formatList } from '@shared/wording'
  import Remarks from '../fleets/import/Remarks.svelte'
  import { call } from '../ipc/call'
  import { query } from '../ipc/query.svelte'
  import { takeHandover } from '../shell/handover'
  import { dispatchWithUndo } from '../shell/offer-undo'
  import { workspace } from '../storage/workspace.svelte'
  import Choice from '../ui/Choice.svelte'
  import DropTarget, { base64Of } from '../ui/DropTarget.svelte'
  import PartyPreview from './PartyPreview.svelte'

  /** What the DM, having seen the preview, wants done with those who are here already. */
  type Consent = 'update' | 'add'

  const MOST_NAMED = 6
  const KINDS = [
    { value: true, label: 'As a player’s' },
    { value: false, label: 'As an enemy or captain' },
  ]

  let box: HTMLTextAreaElement | undefined
  let files = $state.raw<readonly Upload[]>([])
  let arePlayers = $state(true)
  /** A line is at fault for as long as it is half typed, so nothing is said of it before Enter. */
  let wasRefused = $state(false)
  let failure = $state<string>()
  let adding: Promise<void> = Promise.resolve()

  const uploads = $derived(files.length > 0 ? [...files] : draft.text.trim() === '' ? [] : [{ pasted: draft.text }])
  const answer = query('party.read', () => (uploads.length > 0 ? uploads : undefined))
  const reading = $derived(answer.value)
  const isShown = $derived(files.length > 0 || wasRefused || draft.text.trim().includes('\n'))
  const namesakes = $derived(reading?.characters.filter(namesakeOf).map(({ name }) => name) ?? [])

  function namesakeOf({ name }: Character): CampaignCharacter | undefined {
    return Object.values(workspace.campaign.characters).find((one) => plain(one.name) === plain(name))
  }

  export async function chooseFiles(): Promise<void> {
    const chosen = await call('party.chooseFiles', null)
    if (chosen.length > 0) files = chosen
  }

  takeHandover('party', (upload) => (files = [upload]))

  async function drop(dropped: File[]): Promise<void> {
    files = await Promise.all(dropped.map(async (file) => ({ fileName: file.name, base64: await base64Of(file) })))
  }

  /** An update keeps whatever the newcomer does not give, such as prepared spells. */
  function asStored(read: Character, choice: Consent | undefined): Character {
    const namesake = choice === 'update' && namesakeOf(read)
    if (!namesake) return { ...read, id: undefined, player: arePlayers }
    return { ...figuresOf(namesake), ...read, id: namesake.id, player: namesake.player }
  }

  /** Says whether they were taken in. Without the DM's word, namesakes and warnings hold them back. */
  async function add(given: Upload[], choice: Consent | undefined): Promise<boolean> {
    const { characters, problems, warnings } = await call('party.read', given)
    const needsALook = characters.some(namesakeOf) || warnings.length > 0
    if (problems.length > 0 || characters.length === 0 || (needsALook && !choice)) return false
    const names = characters.map(({ name }) => name)
    const who = names.length > MOST_NAMED ? countOf(names.length, 'character') : formatList(names)
    await dispatchWithUndo(
      { type: 'character.add', characters: characters.map((read) => asStored(read, choice)) },
      `${choice === 'update' ? 'Updated' : 'Added'} ${who}`,
    )
    return true
  }

  /** The box is emptied at once for the next line, and whatever is refused comes back above that line. */
  function submit(choice?: Consent): void {
    if (uploads.length === 0) return
    const [given, givenFiles, text] = [uploads, files, draft.text]
    if (givenFiles.length > 0) files = []
    else draft.text = ''
    wasRefused = false
    failure = undefined
    box?.focus()
    adding = adding.then(async () => {
      const isAdded = await add(given, choice).catch((error: unknown) => void (failure = messageOf(error)))
      if (isAdded) return
      if (givenFiles.length > 0) files = givenFiles
      else draft.text = `${text.trimEnd()}\n${draft.text}`
      wasRefused = true
    })
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
    event.preventDefault()
    submit(isShown && reading && !answer.pending && namesakes.length === 0 ? 'add' : undefined)
  }

  /** Text that is pasted outside any box comes here. */
  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? ''
    const isForBox = event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement
    if (isForBox || text.trim() === '' || document.querySelector('dialog:modal')) return
    event.preventDefault()
    checkSize(text.length)
    files = []
    draft.text = [draft.text, text].filter(Boolean).join('\n')
    box?.focus()
  }

  function cancel(): void {
    if (files.length > 0) files = []
    else draft.text = ''
    wasRefused = false
    failure = undefined
  }
</script>

<svelte:document {onpaste} />
<DropTarget title="Drop a party’s files" ondrop={drop} />

<section class="stack" aria-label="New characters">
  <div class="entry">
    <textarea
      bind:this={box}
      bind:value={draft.text}
      aria-label="Add a character"
      placeholder="Type a line such as “Zandra, MU12, 30 hp, AC 3” and press Enter"
      spellcheck="false"
      readonly={files.length > 0}
      oninput={() => (wasRefused &&= draft.text !== '')}
      {onkeydown}></textarea>
    <Choice label="Add them" value={arePlayers} options={KINDS} onchange={(chosen) => (arePlayers = chosen)} />
  </div>

  {#if isShown && uploads.length > 0}
    {const count = $derived(reading?.problems.length === 0 ? reading.characters.length : 0)}
    <div class="card stack" role="group" aria-label="Preview">
      {#if files.length > 0}
        <h3 class="name">{formatList(files.flatMap((file) => ('fileName' in file ? file.fileName : [])))}</h3>
      {/if}
      {#if failure ?? answer.error}<p class="problem" role="alert">{failure ?? answer.error}</p>{/if}
      {#if reading}
        <Remarks kind="problem" upload={files[0]} remarks={reading.problems} />
        <Remarks kind="warning" remarks={reading.warnings} />
        {#if reading.characters.length > 0}<PartyPreview characters={reading.characters} {namesakeOf} />{/if}
      {/if}
      <div class="row">
        {#if namesakes.length > 0}
          {const others = $derived(count - namesakes.length)}
          <button class="primary" disabled={count === 0} onclick={() => submit('update')}>
            Update {namesakes.length} of the same name{others > 0 ? `, and add ${others}` : ''}
          </button>
          <button disabled={count === 0} onclick={() => submit('add')}>Add as new</button>
        {:else}
          <button class="primary" disabled={count === 0} onclick={() => submit('add')}>
            Add {count > 0 ? countOf(count, 'character') : ''}
          </button>
        {/if}
        <button onclick={cancel}>{files.length > 0 ? 'Cancel' : 'Clear'}</button>
      </div>
    </div>
  {/if}
</section>

<style>
  .entry {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.6rem;
  }
  .entry textarea {
    min-height: 2.15rem;
    max-height: 11rem;
    padding-top: 0.3rem;
    resize: none;
  }
</style>
