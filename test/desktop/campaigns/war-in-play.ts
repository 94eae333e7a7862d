// The sample war under house rules, between the rounds of its great battle, with a mission that waits for a die.
import { writeFileSync } from 'node:fs'
import { sampleCampaign } from '@main/campaign/sample/sample-campaign'
import { TestCampaign } from '../../support/campaign'
import { ship } from '../../support/cases'
import { ROUND } from '../../support/skirmish-inputs'

const war = new TestCampaign(sampleCampaign('war-in-play'))
war
  .act('rules.set', { rules: { modifiers: { ambush: 25 }, spells: { sleep: { range: 30 } } } })
  .act('campaign.setHouseRules', { houseRules: { missingRow: 'lower' } })
  .act('design.save', { unit: ship({ name: 'Cloud barge' }) })
  .act('reminder.add', { date: war.campaign.date + 30, text: 'The truce ends' })
  .act('chronicle.annotate', { entryId: war.entries('battle')[0].id, notes: 'The Sturmkrähe got away.' })
  .act('time.advance', { days: 1, stopFor: 'nothing' })
war
  .act('contact.battle', { entryId: war.campaign.war.contacts[0].entryId })
  .fightRound({ 'fleet-1': 40, 'fleet-2': 70 })
  .act('mission.open', { kind: 'strike' })
  .act('skirmish.begin')
  .act('skirmish.askFor', { whose: 'everyone' })
for (let after = 0; !war.skirmish.fight.pending; after++)
  war.act('skirmish.play', { after, inputs: [ROUND], ask: true })

writeFileSync(process.argv[2], JSON.stringify(war.file))
