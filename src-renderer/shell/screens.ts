import type { ScreenId } from '@shared/ipc/commands'
import type { Component } from 'svelte'

// Each screen is loaded when it is first shown, which keeps launch quick.
const SCREEN_MODULES: Record<ScreenId, () => Promise<{ default: Component }>> = {
  fleets: () => import('../fleets/FleetsScreen.svelte'),
  party: () => import('../party/PartyScreen.svelte'),
  battle: () => import('../battle/BattleScreen.svelte'),
  plan: () => import('../plan/PlanScreen.svelte'),
  skirmish: () => import('../skirmish/SkirmishScreen.svelte'),
  map: () => import('../map/MapScreen.svelte'),
  log: () => import('../log/LogScreen.svelte'),
  campaign: () => import('../campaign/CampaignScreen.svelte'),
  rules: () => import('../rules/RulesScreen.svelte'),
}

const loaded: Partial<Record<ScreenId, Component>> = {}

/** One that is loaded is given at once, so that no frame is drawn without it. */
export const screenFor = (id: ScreenId): Component | Promise<Component> =>
  loaded[id] ?? SCREEN_MODULES[id]().then((module) => (loaded[id] = module.default))
