import { append, Lens } from '@renderer/fleets/lens'
import { expect, it } from 'vitest'

function stored(value) {
  const store = { value, fields: [] }
  const lens = new Lens(value, async (change, field) => {
    store.value = change(store.value)
    store.fields.push(field)
  })
  return [lens, store]
}

it('applies each edit to the latest value, and names only the boxes typed in', async () => {
  const first = Object.freeze({ aboard: Object.freeze([{ count: 1, level: 1 }]) })
  const [lens, store] = stored(first)
  await lens.at('aboard').at(0).at('count').set(5)
  await lens.at('aboard').at(0).at('level').set(3)
  await append(lens.at('aboard'), { count: 2 })
  expect(store.value).toEqual({ aboard: [{ count: 5, level: 3 }, { count: 2 }] })
  expect(store.fields).toEqual(['.aboard.0.count', '.aboard.0.level', undefined])
})

it('makes an optional part when it is first changed, and tidies after it', async () => {
  const [lens, store] = stored({})
  const crew = lens.tidied((after, before) => ({ ...after, wasLed: 'crew' in before })).at('crew')
  await crew.or({ routs: 0, victories: 0 }).at('routs').set(2)
  expect(store.value).toEqual({ crew: { routs: 2, victories: 0 }, wasLed: false })
})
