export const SCREENS = [
  { id: 'fleets', label: 'Fleets' },
  { id: 'party', label: 'Party' },
  { id: 'battle', label: 'Battle' },
  { id: 'plan', label: 'Plan' },
  { id: 'skirmish', label: 'Skirmish' },
  { id: 'map', label: 'Map' },
  { id: 'log', label: 'Log' },
  { id: 'campaign', label: 'Campaign' },
  { id: 'rules', label: 'Rules' },
] as const
export type ScreenId = (typeof SCREENS)[number]['id']

/** What the native menu and the window can ask of the page. */
export type AppCommand =
  | `show:${ScreenId}`
  | 'undo'
  | 'redo'
  | 'about'
  | 'new-campaign'
  | 'import-campaign'
  | 'export-campaign'
  | 'new-fleet'
  | 'open-fleet'
  | 'open-party'
  | 'players-screen-changed'
  /** The DM closes the window, and can be asked about unsaved edits. */
  | 'ask-to-close'
  /** The system or a signal ends the app, and nothing may be asked. */
  | 'prepare-to-close'
