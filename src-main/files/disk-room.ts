import { statfs } from 'node:fs/promises'
import { InputError } from '@shared/input-error'

/** Enough for a large change, its backup, and the tables that Chromium rewrites as it tidies. */
const SPARE_MEGABYTES = 50

/** Refuses if the folder's disk is nearly full. A write that runs out of room can cost Chromium the whole database. */
export async function checkDiskRoom(folder: string): Promise<void> {
  const { blocks, bavail, bsize } = await statfs(folder)
  // Some virtual disks give no size at all.
  if (blocks > 0 && bavail * bsize < SPARE_MEGABYTES * 1e6)
    throw new InputError(
      `Nothing was saved: the disk is full, or has less than ${SPARE_MEGABYTES} MB free. Free some space and do it again.`,
    )
}
