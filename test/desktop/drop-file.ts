import { readFileSync } from 'node:fs'
import { basename } from 'node:path'

/** Drops a file on the Fleets screen. */
export async function dropFile(page, path) {
  await page.getByRole('button', { name: 'New fleet' }).first().waitFor()
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [basename(path), [...readFileSync(path)]],
  )
}
