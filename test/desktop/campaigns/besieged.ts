import { writeFileSync } from 'node:fs'
import { besieged } from '../../support/besieged'

writeFileSync(process.argv[2], JSON.stringify(besieged().file))
