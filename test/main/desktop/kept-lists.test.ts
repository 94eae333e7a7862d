import { KeptLists } from '@main/desktop/kept-lists'
import { PackedRequest } from '@renderer/ipc/packed-request'
import { campaignSchema } from '@shared/campaign/campaign'
import { sizeWith } from '@shared/campaign/size'
import { validate } from '@shared/validate'
import { expect, test } from 'vitest'
import { TestCampaign } from '../../support/campaign'
import { fleetOf, ship } from '../../support/cases'

const { campaign } = TestCampaign.of([fleetOf(Array(500).fill(ship())), fleetOf([ship()])])
const unitsOf = ({ forces }) => forces['fleet-1'].units
const withUnits = (units) => ({ ...campaign, forces: { 'fleet-1': { ...campaign.forces['fleet-1'], units } } })
const send = (lists, json) => lists.receive(JSON.parse(json))
/** As the page does when it is asked for lists. */
const deliver = (lists, packed) => send(lists, packed.jsonWith(send(lists, packed.json).wanted))

test('a long list crosses once, and comes back as the very list that was sent', () => {
  const [lists, packed] = [new KeptLists(), new PackedRequest({ campaign })]
  expect(packed.json.length).toBeLessThan(3000)
  expect(send(lists, packed.json).wanted).toHaveLength(1)
  expect(deliver(lists, packed).request).toEqual({ campaign })

  const { request, abridge } = send(lists, new PackedRequest({ campaign }).json)
  const answer = JSON.stringify(abridge({ campaign: validate(campaignSchema, request.campaign) }))
  expect(answer.length).toBeLessThan(3000)
  expect(unitsOf(packed.unpack(JSON.parse(answer)).campaign)).toBe(unitsOf(campaign))
})

test('a changed list is not mistaken for the old one, and old ones are let go', () => {
  const lists = new KeptLists()
  const versions = [1, 2, 3, 4].map(
    (hull) => new PackedRequest(withUnits(unitsOf(campaign).map((unit) => ({ ...unit, hull })))),
  )
  for (const [index, packed] of versions.entries()) {
    expect(send(lists, packed.json).wanted).toHaveLength(1)
    expect(unitsOf(deliver(lists, packed).request)[0].hull).toBe(index + 1)
  }
  expect(send(lists, versions[0].json).wanted).toHaveLength(1)
  expect(send(lists, versions[1].json)).toHaveProperty('request')
})

test('a campaign with a long list is measured to the byte, the second time too', () => {
  const bytes = Buffer.byteLength(JSON.stringify(campaign))
  expect([1, 2].map(() => sizeWith({ campaign, log: [] }).campaignBytes)).toEqual([bytes, bytes])
})

test('a fault in a long list is still refused by name', () => {
  const units = unitsOf(campaign).with(7, { ...unitsOf(campaign)[7], hull: -1 })
  const { request } = deliver(new KeptLists(), new PackedRequest(withUnits(units)))
  expect(() => validate(campaignSchema, request)).toThrow('Test fleet, Ship, hull')
})

test('requests about other fleets do not push out the campaign’s lists', () => {
  const [lists, packed] = [new KeptLists(), new PackedRequest({ campaign })]
  deliver(lists, packed)
  for (let count = 0; count < 4; count++)
    deliver(lists, new PackedRequest({ fleets: [{ units: [...unitsOf(campaign)] }] }))
  expect(send(lists, packed.json).request).toEqual({ campaign })
})

test('only the list that is missing is asked for and sent', () => {
  const lists = new KeptLists()
  const [known, fresh] = [{ units: unitsOf(campaign) }, { units: [...unitsOf(campaign)] }]
  deliver(lists, new PackedRequest({ fleets: [known] }))
  const packed = new PackedRequest({ fleets: [known, fresh] })
  const json = packed.jsonWith(send(lists, packed.json).wanted)
  expect(JSON.parse(json).fleets.map(({ units }) => units.items?.length)).toEqual([undefined, 500])
  expect(send(lists, json).request).toEqual({ fleets: [known, fresh] })
})
