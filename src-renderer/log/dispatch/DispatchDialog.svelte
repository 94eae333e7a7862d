<!-- The DM's words on the left, and the page that they make on the right. Typing is stored as it goes. -->
<script lang="ts">
  import { handoutChoices } from '@shared/chronicle/readers'
  import { LONGEST_CHAT_MESSAGE } from '@shared/dispatch/dispatch'
  import { LONGEST_DISPATCH, type DispatchEdit } from '@shared/dispatch/edit'
  import { InputError } from '@shared/input-error'
  import type { DispatchFormat, DispatchRequest } from '@shared/ipc/chronicle-calls'
  import type { Side } from '@shared/side'
  import { formatNumber } from '@shared/wording'
  import { call } from '../../ipc/call'
  import { follow, query } from '../../ipc/query.svelte'
  import { dispatchEdit } from '../../storage/dispatch-edit'
  import { workspace } from '../../storage/workspace.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Field from '../../ui/Field.svelte'
  import Menu from '../../ui/Menu.svelte'
  import { notify, notifySaved } from '../../ui/notices.svelte'
  import DispatchPage from './DispatchPage.svelte'
  import { readFight } from './read-fight'

  const { storyId, onclose }: { storyId: number; onclose: () => void } = $props()
  const campaignId = workspace.campaign.id

  const fight = follow(() => {
    const wanted = { storyId, revision: workspace.logRevision }
    return () => readFight(campaignId, wanted.storyId)
  })
  const sides = $derived(
    (fight.value ? handoutChoices(fight.value.entries, workspace.campaign) : []).flatMap(({ name, reader }) =>
      'side' in reader ? { value: reader.side, label: `For ${name}` } : [],
    ),
  )
  let chosen = $state<Side>()
  const side = $derived(chosen ?? sides[0]?.value ?? 'a')
  const draft = query('chronicle.dispatch', () => fight.value && { ...fight.value, side })
  let problem = $state<string>()

  const storeTyping = (of: Side, edit: DispatchEdit): Promise<unknown> =>
    dispatchEdit(
      () => ({ type: 'chronicle.editDispatch', entryId: storyId, side: of, edit }),
      `dispatch-${storyId}-${of}`,
    )

  const replace = (edit: DispatchEdit | null): Promise<unknown> =>
    workspace.dispatch({ type: 'chronicle.editDispatch', entryId: storyId, side, edit })

  function readText(text: string): string {
    const over = text.length - LONGEST_DISPATCH
    if (over > 0)
      throw new InputError(
        `one page holds ${formatNumber(LONGEST_DISPATCH)} characters, and this is ${formatNumber(over)} over`,
      )
    return text
  }

  /** Read afresh, since the preview may be a keystroke behind. */
  async function request(): Promise<DispatchRequest> {
    await workspace.caughtUp()
    return { ...(await readFight(campaignId, storyId)), side }
  }

  const save = async (format: DispatchFormat): Promise<void> =>
    notifySaved(call('chronicle.exportDispatch', { ...(await request()), format }))

  async function copy(): Promise<void> {
    const { length, isCut } = await call('chronicle.copyDispatch', await request())
    notify(
      isCut
        ? `Copied, but cut short to fit the ${formatNumber(LONGEST_CHAT_MESSAGE)} characters of one message.`
        : `Copied: ${formatNumber(length)} characters of Markdown.`,
    )
  }

  const OTHER_FORMATS = [
    { label: 'Web page…', run: () => save('html') },
    { label: 'Markdown…', run: () => save('md') },
    { label: 'The picture, as PNG…', run: () => save('png') },
  ]
</script>

<Dialog title="Players’ dispatch" wide unsaved={problem !== undefined} {onclose}>
  {#if draft.value}
    {const { dispatch, basis, editedOn } = $derived(draft.value)}
    <div class="desk">
      <div class="words">
        <Choice label="For the players of" value={side} options={sides} onchange={(value) => (chosen = value)} />
        {#if editedOn !== undefined && editedOn !== basis}
          <div class="stale row apart" role="status">
            <span>The fight has changed since you edited this.</span>
            <button class="small" onclick={() => replace({ text: dispatch.text, basis })}>Keep my text</button>
          </div>
        {/if}
        <Field
          label="Text"
          multiline
          value={dispatch.text}
          read={readText}
          onchange={(text) => storeTyping(dispatch.side, { text, basis: editedOn ?? basis })}
          bind:problem
        />
        <div class="row apart">
          <p class="muted small">
            {editedOn === undefined ? 'Written from what this side saw.' : 'Your text is kept with the campaign.'}
          </p>
          <button class="small" disabled={editedOn === undefined} onclick={() => replace(null)}>Reset text</button>
        </div>
      </div>
      <DispatchPage {dispatch} />
    </div>
    <div class="row buttons">
      <button disabled={problem !== undefined} onclick={copy}>Copy for chat</button>
      <Menu label="Other formats" items={OTHER_FORMATS} disabled={problem !== undefined} />
      <button class="primary" disabled={problem !== undefined} onclick={() => save('pdf')}>Export PDF…</button>
    </div>
  {/if}
  {#if fight.error ?? draft.error}<p class="problem" role="alert">{fight.error ?? draft.error}</p>{/if}
</Dialog>

<style>
  .desk {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    gap: 1rem;
    height: min(46rem, 100vh - 13.5rem);
  }
  .words {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
  }
  .words > :global(.field) {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .words :global(textarea) {
    flex: 1;
    min-height: 0;
    max-height: none;
    field-sizing: fixed;
    resize: none;
  }
  .words .row {
    flex-wrap: nowrap;
  }
  .words button {
    flex: none;
  }
  .stale {
    padding: 0.4rem 0.7rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
  .buttons {
    justify-content: end;
  }
</style>
