import { expect, test } from 'vitest'
import { Table } from '../../support/voyages'

test('an event can be deleted, and its number is not used again', () => {
  const event = { title: 'Treaty', summary: '', fleetIds: [] }
  const table = new Table([]).play('chronicle.addEvent', event)
  table.play('chronicle.deleteEvent', { entry: table.entries[0] }).play('chronicle.addEvent', event)
  expect(table.entries).toMatchObject([{ id: 2 }])
})

test('other entries cannot', () => {
  const table = new Table([]).advance(1)
  expect(() => table.play('chronicle.deleteEvent', { entry: table.entries[0] })).toThrow('Only an event')
})
