import { expect, test } from 'vitest'
import { flight, ROUND } from '../../support/skirmish-inputs'
import { App, SAMPLE } from './app'

const TYPING = { mergeKey: 'one box' }

function typeCount(app, count) {
  const [unit] = app.workspace.campaign.forces['fleet-1'].units
  return app.act('fleet.editUnit', { fleetId: 'fleet-1', unit: { ...unit, count } }, TYPING)
}

test('keystrokes in one box are one step, which does not grow, and takes their log entry with it', async () => {
  const app = await App.open()
  const before = await app.exported()
  await typeCount(app, 21)
  const [first] = await app.rows('steps')
  for (const count of [22, 23, 24]) await typeCount(app, count)
  const typed = await app.exported()
  expect(typed.log.slice(before.log.length)).toMatchObject([{ kind: 'muster', fact: { change: 'edited' } }])
  expect(await app.rows('steps')).toEqual([{ ...first, position: expect.any(Number) }])
  expect(first).toMatchObject({ version: 2, stack: 'undo', entries: [], removedEntries: [typed.log.at(-1).id] })
  expect(JSON.stringify(first).length).toBeLessThan(1000)

  expect(await app.undo()).toMatch(/^edit/)
  expect(await app.exported()).toEqual(before)
  await app.restart()
  expect(await app.workspace.step('redo')).toMatch(/^edit/)
  expect(await app.exported()).toEqual(typed)
})

test('typing that changes nothing, or ends where it began, leaves no step', async () => {
  const app = await App.open()
  for (const name of [`${SAMPLE} `, 'Otherwise']) await app.rename(name, TYPING)
  expect(await app.rows('revisions')).toMatchObject([{ revision: 2 }])
  await app.rename(SAMPLE, TYPING)
  expect(await app.rows('steps')).toEqual([])
})

test('a fight with orders written is played on from an earlier round', async () => {
  const app = await App.open()
  await app.act('skirmish.setUp', {
    draft: { separation: 9000, squadrons: [flight('a', 'Griffon'), flight('b', 'Griffon')] },
  })
  await app.act('skirmish.begin')
  await app.act('skirmish.play', { after: 0, inputs: [ROUND, ROUND, ROUND] })
  await app.act('skirmish.order', { round: 3, orders: { 0: { move: { legs: [], climb: 0 } } } })
  await app.act('skirmish.play', { after: 1, inputs: [] })
  expect(app.workspace.campaign.skirmishes[0].fight.moments.map(({ round }) => round)).toEqual([0, 1])
})

test('a full campaign refuses to grow, but can be undone, deleted from and restored', async () => {
  const app = await App.open()
  await app.fight()
  const played = await app.exported()
  const [sizes] = await app.rows('revisions')
  expect(sizes.campaignBytes).toBe(Buffer.byteLength(JSON.stringify(played.campaign)))
  expect(sizes.logBytes).toBe(Buffer.byteLength(JSON.stringify(played.log)) - 1)
  await app.database.revisions.put({ ...sizes, logBytes: 201e6 })

  await expect(app.rename(`${SAMPLE}, and beyond`)).rejects.toThrow('would take the campaign past 200 MB')
  expect(await app.exported()).toEqual(played)

  expect(await app.undo()).toBe('round 1')
  await app.act('fleet.delete', { fleetId: 'fleet-1' })
  const smaller = await app.exported()
  expect(Object.keys(smaller.campaign.forces)).toHaveLength(4)
  await app.crashAndRestore()
  expect(await app.exported()).toEqual(smaller)
})
