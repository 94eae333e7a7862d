import './ui/no-eval'
import '@fontsource-variable/inter/wght.css'
// The last is tried first, so the larger font is fetched only for a letter that the other lacks.
import '@fontsource/eb-garamond/latin-ext-600.css'
import '@fontsource/eb-garamond/latin-600.css'
import '@shared/report/palette.css'
import './ui/base.css'
import './ui/controls.css'
import './ui/tables.css'
import { mount } from 'svelte'
import App from './shell/App.svelte'
import { runCommand } from './shell/commands'
import { notifyError } from './ui/notices.svelte'
import { ignoreRepeats } from './ui/repeats'
import { watchTyping } from './ui/typing'

// Whatever a screen does not handle itself is shown, so that nothing fails in silence.
window.addEventListener('unhandledrejection', ({ reason }) => notifyError(reason))

// Fetched now, they arrive before the first screen, which would otherwise be laid out again for each.
for (const font of ['1em "Inter Variable"', '600 1em "EB Garamond"', 'italic 600 1em "EB Garamond"'])
  void document.fonts.load(font)

ignoreRepeats()
watchTyping(runCommand)

mount(App, { target: document.body })
