import { FIRST_DAY } from '@shared/calendar'
import { fleetHistoryCharts } from '@shared/charts/fleet-history'
import { filterEntries } from '@shared/chronicle/filter'
import { expect, test } from 'vitest'

const mark = (rest) => ({
  id: 'f',
  name: 'Wing',
  hull: 90,
  people: 40,
  fatigue: 'none',
  hullLost: 0,
  peopleLost: 0,
  ...rest,
})
const header = (id, rest) => ({
  id,
  date: FIRST_DAY + id,
  kind: 'event',
  title: 'Entry',
  summary: '',
  fleets: [],
  ...rest,
})
const HEADERS = [
  header(1, {
    kind: 'battle',
    title: 'Clash over Glantri',
    fleets: [mark({ hullLost: 10, peopleLost: 5, fatigue: 'serious' })],
  }),
  header(2, { summary: 'Étienne’s envoy came (at last)', notes: 'A spy' }),
  header(30, { kind: 'rest', fleets: [mark({ hull: 100 })] }),
]

test.each([
  [{}, [1, 2, 30]],
  [{ text: 'GLANTRI clash' }, [1]],
  [{ text: "etienne's" }, [2]],
  [{ text: 'spy' }, [2]],
  [{ text: '(at' }, [2]],
  [{ text: 'vatermont wing' }, [30]],
  [{ text: 'glantri spy' }, []],
  [{ kind: 'rest' }, [30]],
  [{ fleetId: 'f' }, [1, 30]],
  [{ from: FIRST_DAY + 1, to: FIRST_DAY + 2 }, [1, 2]],
])('%j finds %j', (filter, ids) => {
  expect(filterEntries(HEADERS, filter).map(({ id }) => id)).toEqual(ids)
})

const tipsOf = ({ marks }) => marks.flatMap(({ tip }) => tip ?? [])

test('a fleet’s charts follow it across the dates', () => {
  const [strength, casualties, fatigue] = fleetHistoryCharts(HEADERS, 'f').map(tipsOf)
  expect(strength.map((tip) => tip.split(': ')[1]).join()).toBe(
    '100 hull,90 hull,100 hull,45 people,40 people,40 people',
  )
  expect(casualties).toEqual(['2 Nuwmont AC 1000: lost 10 hull', '2 Nuwmont AC 1000: lost 5 people'])
  expect(fatigue).toEqual([
    '2 Nuwmont AC 1000, Clash over Glantri: serious fatigue',
    '3 Vatermont AC 1000, Entry: no fatigue',
  ])
})

test('a long history is thinned without losing a dip or a casualty', () => {
  const long = Array.from({ length: 5000 }, (_, id) =>
    header(id, { fleets: [mark({ hull: id === 1234 ? 7 : 90, hullLost: 1 })] }),
  )
  const [strength, casualties] = fleetHistoryCharts(long, 'f').map(tipsOf)
  expect(strength.length).toBeLessThan(500)
  expect(strength).toContainEqual(expect.stringMatching(/: 7 hull$/))
  expect(casualties.reduce((total, tip) => total + Number(/lost (\d+)/.exec(tip)[1]), 0)).toBe(5000)
})
