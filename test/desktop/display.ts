import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { test as base } from '@playwright/test'

/** Every worker but the first starts a virtual display, so that each has a clipboard and a focus of its own. */
export const test = base.extend({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { parallelIndex }) => {
      if (parallelIndex === 0) return use()
      const { XVFB_FLAGS } = process.env
      if (!XVFB_FLAGS) throw new Error('A second worker needs a virtual display. Run one, or unset DISPLAY.')
      // It picks a free number, and prints that when it is ready.
      const server = spawn('Xvfb', ['-displayfd', '1', ...XVFB_FLAGS.split(' ')], {
        stdio: ['ignore', 'pipe', 'ignore'],
      })
      const [number] = await once(server.stdout, 'data')
      process.env.DISPLAY = `:${parseInt(number)}`
      await use()
      server.kill()
    },
    { scope: 'worker', auto: true },
  ],
})
