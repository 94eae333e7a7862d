import { writeFileSync } from 'node:fs'
import { fiveFleets } from '../../support/five-fleets'

writeFileSync(process.argv[2], JSON.stringify(fiveFleets(process.env.DESKTOP_SEED ?? 'desktop')))
