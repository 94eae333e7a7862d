// Run by the build, in plain Node.
import { writeFileSync } from 'node:fs'
import { sampleCampaign } from '../campaign/sample/sample-campaign'
import { SAMPLE_FILE } from './built-sample'

writeFileSync(SAMPLE_FILE, JSON.stringify(sampleCampaign('sample')))
