import { expect, test } from 'vitest'
import { App, SAMPLE } from './app'

test('a campaign is exported and imported whole, beside the original', async () => {
  const app = await App.open()
  await app.fight()
  const original = await app.exported()
  await app.import(original)
  const copy = await app.exported()
  expect(copy).toEqual({
    ...original,
    campaign: { ...original.campaign, id: copy.campaign.id, name: `${SAMPLE} (copy)` },
  })
  expect(copy.log.slice(-3).map(({ kind }) => kind)).toEqual(['battle', 'battle-round', 'battle-end'])
  expect(await app.rows('campaigns')).toHaveLength(2)
})

test('a truncated, foreign or newer file changes nothing and says why', async () => {
  const app = await App.open()
  const file = await app.exported()
  const stored = () => Promise.all(['campaigns', 'headers'].map((table) => app.rows(table)))
  const before = await stored()
  for (const [contents, cause] of [
    [JSON.stringify(file).slice(0, 900), 'cut short'],
    [{ format: 'skymarshal.fleet', version: 1 }, 'this is a fleet file. Open it with Open or import'],
    [{ format: 'other' }, 'not a skymarshal.campaign file'],
    [{ ...file, version: 3 }, 'from a newer Skymarshal'],
  ]) {
    await expect(app.import(contents)).rejects.toThrow(cause)
  }
  expect(await stored()).toEqual(before)
})
