import { readFileSync } from 'node:fs'
import { parseFleet } from '@shared/fleet/fleet'

export const casePath = (name) => `test/cases/fleets/${name}.json`
export const caseFleet = (name) => parseFleet(JSON.parse(readFileSync(casePath(name), 'utf8')))

export const fleetOf = (units, rest = {}) =>
  parseFleet({ format: 'skymarshal.fleet', version: 1, name: 'Test fleet', units, ...rest })
export const ship = (rest = {}) => ({ kind: 'ship', name: 'Ship', hull: 100, airSpeed: 120, mf: '1', ...rest })
export const creature = (rest = {}) => ({ kind: 'creature', name: 'Beast', hd: '1', airSpeed: 120, mf: '1', ...rest })
export const group = (role, count, rest = {}) => ({ name: role, role, count, ...rest })

/** The file of a campaign with nothing in it. Its id is its name in lower case. */
export const emptyCampaign = (name) => ({
  format: 'skymarshal.campaign',
  version: 2,
  campaign: { version: 2, id: name.toLowerCase(), name, seed: '' },
  log: [],
})
