import { KeptDetails } from '@main/desktop/kept-details'
import { applyInput, startSkirmish } from '@main/skirmish/skirmish'
import { readyScenarios } from '@main/skirmish/setup/scenarios'
import { packStep } from '@main/skirmish/stored/pack'
import { PackedRequest, sendOnce } from '@renderer/ipc/packed-request'
import { logEntrySchema } from '@shared/log/entry'
import { validate } from '@shared/validate'
import { expect, it } from 'vitest'

const start = startSkirmish(readyScenarios()[0].setup)
const overTheWire = (value) => JSON.parse(JSON.stringify(value))

function stepEntry(id) {
  const input = { kind: 'override', flyer: 0, seat: 0, hpChange: -id }
  const detail = overTheWire(packStep(start, input, applyInput(start, input)))
  sendOnce(detail)
  return { id, date: 0, kind: 'skirmish-step', fact: {}, forces: [], detail }
}

/** As the page does it. Gives the request that arrives, and how many details had to be carried. */
function deliver(kept, request) {
  const packed = new PackedRequest(request)
  const carried = []
  for (let json = packed.json; ; json = packed.jsonWith(carried)) {
    const received = kept.receive(JSON.parse(json))
    if (!received.wanted) return { request: received.request, carried: carried.length }
    carried.push(...received.wanted)
  }
}

it('takes a step once, and by its number in any later request', () => {
  const [kept, entries] = [new KeptDetails(), [stepEntry(1), stepEntry(2)]]
  expect(deliver(kept, { entries })).toEqual({ request: { entries }, carried: 2 })
  expect(deliver(kept, { log: entries })).toEqual({ request: { log: entries }, carried: 0 })
  expect(deliver(kept, { change: { entries } })).toEqual({ request: { change: { entries } }, carried: 0 })
})

it('never takes back a step that it has just given out', () => {
  const [kept, change] = [new KeptDetails(), { entries: [stepEntry(1)], removedEntries: [] }]
  const answer = new PackedRequest({}).unpack(overTheWire(kept.numbered(change)))
  expect(answer).toEqual(change)
  expect(deliver(kept, { change: answer })).toEqual({ request: { change }, carried: 0 })
})

it('tells a step from the one that had its id before an undo', () => {
  const [kept, again] = [new KeptDetails(), { ...stepEntry(2), id: 1 }]
  deliver(kept, { entries: [stepEntry(1)] })
  expect(deliver(kept, { entries: [again] }).request.entries[0].detail.input.hpChange).toBe(-2)
})

it('delivers more steps than it has room to keep, and asks again for those that it dropped', () => {
  // Each has one event and one changed flyer, and so counts as three items.
  const [kept, entries] = [new KeptDetails(6), [1, 2, 3, 4, 5].map(stepEntry)]
  expect(deliver(kept, { entries })).toEqual({ request: { entries }, carried: 5 })
  expect(deliver(kept, { entries: entries.slice(3) }).carried).toBe(0)
  expect(deliver(kept, { entries })).toEqual({ request: { entries }, carried: 3 })
})

it('leaves a faulty step to be refused by name, however often it is sent', () => {
  const [kept, entry] = [new KeptDetails(), stepEntry(1)]
  entry.detail.position.round = 'late'
  for (const attempt of [1, 2]) {
    const { request, carried } = deliver(kept, { entries: [entry] })
    expect(carried, `attempt ${attempt}`).toBe(1)
    expect(() => validate(logEntrySchema, request.entries[0])).toThrow(/round.*must be/i)
  }
})
