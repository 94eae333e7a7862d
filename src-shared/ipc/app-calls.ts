import { z } from 'zod'
import { takes } from './call'

export const appCalls = {
  /** Has the main process load all that `launchCalls` do without, ahead of the first call that needs it. */
  'app.loadRest': takes(z.null()).gives<null>(),
  'app.about': takes(z.null()).gives<{ version: string; electron: string }>(),
  /** The licence texts of the bundled libraries and fonts. */
  'app.licences': takes(z.null()).gives<string>(),
  /** An answer to the command `ask-to-close`: the DM is being asked. */
  'app.stayOpen': takes(z.null()).gives<null>(),
  /** Closes without asking. */
  'app.quit': takes(z.null()).gives<null>(),
  /** The answer to either command to close. */
  'app.readyToClose': takes(z.null()).gives<null>(),
  'app.restart': takes(z.null()).gives<null>(),
  /** Restarts with an empty database, keeping the one that would not open under another name. */
  'app.setDatabaseAside': takes(z.null()).gives<null>(),
}
