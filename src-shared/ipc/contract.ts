import { aftermathCalls } from './aftermath-calls'
import { appCalls } from './app-calls'
import { battleCalls } from './battle-calls'
import { campaignCalls } from './campaign-calls'
import { chronicleCalls } from './chronicle-calls'
import { contactCalls } from './contact-calls'
import { fightPartyCalls } from './fight-party-calls'
import { fleetCalls } from './fleet-calls'
import { launchCalls } from './launch-calls'
import { mapCalls } from './map-calls'
import { missionCalls } from './mission-calls'
import { moneyCalls } from './money-calls'
import { ordersCalls } from './orders-calls'
import { partyCalls } from './party-calls'
import { planCalls } from './plan-calls'
import { playersCalls } from './players-calls'
import { rulesCalls } from './rules-calls'
import { siegeCalls } from './siege-calls'
import { skirmishCalls } from './skirmish-calls'
import { voyageCalls } from './voyage-calls'

/** Everything that a screen can ask of the main process. */
export const CALLS = {
  ...launchCalls,
  ...appCalls,
  ...campaignCalls,
  ...chronicleCalls,
  ...fleetCalls,
  ...battleCalls,
  ...planCalls,
  ...skirmishCalls,
  ...partyCalls,
  ...fightPartyCalls,
  ...aftermathCalls,
  ...missionCalls,
  ...playersCalls,
  ...voyageCalls,
  ...moneyCalls,
  ...contactCalls,
  ...siegeCalls,
  ...ordersCalls,
  ...mapCalls,
  ...rulesCalls,
}
export type Calls = typeof CALLS
export type CallName = keyof Calls
