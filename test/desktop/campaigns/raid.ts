import { writeFileSync } from 'node:fs'
import { group } from '../../support/cases'
import { atWar, crewed } from '../../support/contacts'
import { armyOf, raise } from '../../support/siege'
import { STEADY } from '../../support/theatre'

/** Thyatian raiders lie over Helskir. Alphatia's squadron is 7 days' flight to the east. */
function raidOnHelskir() {
  const game = atWar([
    { name: 'Raiders', side: 'Thyatis', units: [crewed({ aboard: [group('crew', 10), group('marine', 150)] })] },
    { name: 'Squadron', side: 'Alphatia', units: [crewed({ airSpeed: 360, aboard: [group('crew', 150)] })] },
  ])
  const { id: placeId, point } = Object.values(game.campaign.map.places).find(({ name }) => name === 'Helskir')
  const { factionId } = game.force('fleet-2')
  game.act('map.editPlace', { placeId, factionId })
  game.act('force.place', { forceId: 'fleet-1', at: placeId })
  game.act('force.place', { forceId: 'fleet-2', at: { ...point, east: point.east + 480 } })
  game.act('orders.give', { forceId: 'fleet-2', errand: { kind: 'move', route: [], placeId }, plan: STEADY })
  return raise(game, armyOf('Town watch', [100], 20), factionId, placeId).file
}

writeFileSync(process.argv[2], JSON.stringify(raidOnHelskir()))
