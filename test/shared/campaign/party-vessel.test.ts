import { partyVesselId } from '@shared/campaign/party-vessel'
import { expect, test } from 'vitest'

const on = (vesselId, player) => ({ player, location: { at: 'aboard', vesselId, seat: 0 } })
const vesselOf = (...all) => partyVesselId({ characters: Object.fromEntries(all.entries()) })

test('the party’s vessel is the one with most player characters, whoever else is aboard', () => {
  expect(vesselOf(on('big', true), on('big'), on('big'), on('small', true), on('small', true))).toBe('small')
  expect(vesselOf(on('big'), { player: true, location: { at: 'ashore' } })).toBeUndefined()
})
