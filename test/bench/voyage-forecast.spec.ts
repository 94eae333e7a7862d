// The slowest voyage forecasts that are known, from the click to the frame that shows them. All are of the greatest
// distance in Athas's weather, sheltering from nothing. The first of each test is the first after launch, asked for two
// seconds after the pointer first moves over the Map screen.
import { test } from '../desktop/app'
import { clickToFrame, relaunchWith } from './click-to-frame'
import { report } from './measure'

const MILES = 25_000
const SHOWN = 'section[aria-label=Forecast][aria-busy=false] dl'
const listOf = (length, itemAt) => Array.from({ length }, (_, index) => itemAt(index))
const byId = (things) => Object.fromEntries(things.map((thing) => [thing.id, thing]))

/** Each is 100,000 vessels, but for the most designs that are flown without stand-ins. */
const FLEETS = {
  '5,000 designs': { designs: 5000, count: 20 },
  '40 designs': { designs: 40, count: 100 },
  'Every ship unlike': { designs: 1000, count: 100, vessels: listOf(100, (damage) => ({ damage: damage + 1 })) },
}

function forcesOf(campaign, names, place) {
  const [model] = Object.values(campaign.forces)
  const forces = names.map((name, force) => {
    const { designs, ...rest } = FLEETS[name]
    const units = listOf(designs, (index) => ({
      ...{ id: `ship-${force}-${index}`, kind: 'ship', name: `Design ${index}`, ac: 5, mf: '1/2' },
      ...{ hull: 4000 + index, airSpeed: 360 + (index % 300), ...rest },
    }))
    return { ...model, id: `bench-${force}`, name, listOrder: 100 + force, units, ...place }
  })
  return { ...campaign.forces, ...byId(forces) }
}

/** Ten seas along the way, each with the most corners that a region may have. */
const seaAt = (index) => ({
  id: `sea-${index}`,
  surface: 'sea',
  outline: listOf(2000, (corner) => ({
    east: 2400 * index + 1000 * Math.cos((corner * Math.PI) / 1000),
    north: 240 * index + 1000 * Math.sin((corner * Math.PI) / 1000),
  })),
})

const rowOf = (page, name) =>
  page.getByRole('region', { name: 'Forces', exact: true }).getByRole('button', { name: new RegExp(`^${name}`) })

async function openMap(app) {
  await app.goTo('Map')
  await app.page.getByRole('heading', { level: 1 }).hover()
  await app.page.waitForTimeout(2000)
}

for (const name of Object.keys(FLEETS)) {
  test(`a typed distance: ${name}`, async ({ app }) => {
    const plan = { distance: MILES, climateId: 'athas', overSea: true }
    await relaunchWith(app, (campaign) => ({ map: null, voyageDraft: { plan }, forces: forcesOf(campaign, [name]) }))
    await openMap(app)
    report(`${name}, 25,000 typed miles`, await clickToFrame(app.page, rowOf(app.page, name), SHOWN), 'ms', {
      atMost: 500,
    })
  })
}

test('orders on the map', async ({ app }) => {
  const name = '5,000 designs'
  const goal = { id: 'far', name: 'Far', point: { east: 24_000, north: 2400 }, isPort: false, factionId: null }
  const map = { backdrop: { kind: 'sketch' }, climate: 'athas', places: byId([goal]), regions: listOf(10, seaAt) }
  const afloat = { point: { east: 0, north: 0 }, position: { at: 'open' } }
  await relaunchWith(app, (campaign) => ({ map, forces: forcesOf(campaign, [name], afloat) }))
  const { page } = app
  await openMap(app)
  await rowOf(page, name).click()
  await page.getByRole('button', { name: 'To a place' }).click()
  const ms = await clickToFrame(page, page.getByRole('menuitem', { name: 'Far' }), SHOWN)
  report(`${name}, 24,120 miles on a map with 20,000 corners`, ms, 'ms', { atMost: 500 })
})
