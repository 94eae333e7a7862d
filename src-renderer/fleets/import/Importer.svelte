<!-- The three ways in: a file dialog, a file dropped anywhere on the screen, and pasted text. -->
<script lang="ts">
  import { InputError, messageOf } from '@shared/input-error'
  import type { Upload } from '@shared/ipc/fleet-calls'
  import { checkSize } from '@shared/roster/preview'
  import { call } from '../../ipc/call'
  import { takeHandover } from '../../shell/handover'
  import { workspace } from '../../storage/workspace.svelte'
  import DropTarget, { base64Of } from '../../ui/DropTarget.svelte'
  import { notices } from '../../ui/notices.svelte'
  import { createFleet } from '../selection.svelte'
  import RosterDialog from './RosterDialog.svelte'

  /** Each is previewed in turn. */
  let rosters = $state.raw<readonly Upload[]>([])

  export function paste(pasted: string): void {
    rosters = [...rosters, { pasted }]
  }

  export async function chooseFile(): Promise<void> {
    await openUpload(await call('fleet.chooseFile', null))
  }

  async function openUpload(upload: Upload | null): Promise<void> {
    if (upload && 'fileName' in upload) await open(upload.fileName, () => Promise.resolve(upload.base64))
  }
  takeHandover('fleets', openUpload)

  async function open(fileName: string, contents: () => Promise<string>): Promise<void> {
    notices.error = undefined
    try {
      const upload = { fileName, base64: await contents() }
      const opened = await call('fleet.read', { upload, layout: {}, designs: workspace.campaign.designs })
      if ('fleet' in opened) await createFleet({ type: 'fleet.add', fleet: opened.fleet })
      else rosters = [...rosters, upload]
    } catch (error) {
      throw new InputError(`${fileName}: ${messageOf(error)}`)
    }
  }

  const openAll = (files: File[]): Promise<unknown> =>
    Promise.all(files.map((file) => open(file.name, () => base64Of(file))))

  /** Text belongs to the box that has the focus, unless it is several rows of cells and the box has one line. */
  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? ''
    const { target } = event
    const isForBox =
      target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && !/[\t\n]/.test(text.trim()))
    if (isForBox || event.defaultPrevented || text.trim() === '' || document.querySelector('dialog:modal')) return
    event.preventDefault()
    checkSize(text.length)
    paste(text)
  }
</script>

<svelte:document {onpaste} />
<DropTarget title="Drop a roster, or a fleet or army file" ondrop={openAll} />

{#each rosters.slice(0, 1) as upload (upload)}
  <RosterDialog {upload} onclose={() => (rosters = rosters.slice(1))} />
{/each}
