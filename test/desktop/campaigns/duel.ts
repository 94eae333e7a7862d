// Five fleets and no map, of which one is on a voyage, after the first round of a skirmish.
import { writeFileSync } from 'node:fs'
import { TestCampaign } from '../../support/campaign'
import { fiveFleets } from '../../support/five-fleets'
import { flight, ROUND } from '../../support/skirmish-inputs'

const game = new TestCampaign(fiveFleets('duel'))
  .act('campaign.rename', { name: 'The isles' })
  .depart()
  .fly()
  .beginSkirmish({ squadrons: [flight('a', 'griffon', 2), flight('b', 'wyvern', 2)] })
  .play(ROUND)

writeFileSync(process.argv[2], JSON.stringify(game.file))
