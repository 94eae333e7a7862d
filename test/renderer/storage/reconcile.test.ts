// A crash can leave either the database or the backups behind the other. These tests set up each case on purpose.
import { readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { describe, expect, test } from 'vitest'
import { emptyCampaign } from '../../support/cases'
import { App, SAMPLE } from './app'

const SMALL = emptyCampaign('Small')

/** Plays and closes the app, then puts the database or the backups back as they were. Gives the campaign as played. */
async function playUnseenBy(app, keeper, play = () => app.fight()) {
  await app.close()
  const putBack = await (keeper === 'database' ? app.copyDatabase() : app.copyBackups())
  await app.launch()
  await play()
  const played = await app.exported()
  await app.close()
  await putBack()
  return played
}

test('a backup that missed a round has it before the round is shown again', async () => {
  const app = await App.open()
  const played = await playUnseenBy(app, 'backups')
  await app.launch()
  await app.crashAndRestore()
  expect(await app.exported()).toEqual(played)
})

describe('a database that missed', () => {
  test('a round gets it from the backup, as a step that can be undone', async () => {
    const app = await App.open()
    const before = await app.exported()
    const played = await playUnseenBy(app, 'database')
    await app.launch()
    expect(app.news).toContain(`The database had lost the latest changes to ${SAMPLE}`)
    expect(await app.exported()).toEqual(played)

    expect(await app.undo()).toBe('recovery from the backup')
    await app.restart()
    expect(await app.exported()).toEqual(before)
  })

  test('an undo loses the undone entries', async () => {
    const app = await App.open()
    await app.fight()
    const fought = await app.exported()
    const undone = await playUnseenBy(app, 'database', async () => expect(await app.undo()).toBe('round 1'))
    await app.launch()
    expect(await app.exported()).toEqual(undone)
    expect(undone.log).toEqual(fought.log.slice(0, -3))
  })

  test('new campaigns gets each from its backup, but not one that was deleted', async () => {
    const app = await App.open()
    const played = await playUnseenBy(app, 'database', async () => {
      for (const file of [emptyCampaign('Unwanted'), emptyCampaign('Earlier'), SMALL]) await app.import(file)
      await app.workspace.remove('unwanted')
    })
    await app.launch()
    for (const name of ['Small', 'Earlier']) expect(app.news).toContain(`The database had lost ${name}`)
    expect(await app.exported()).toEqual(played)
    expect((await app.rows('campaigns')).map(({ name }) => name).sort()).toEqual(['Earlier', SAMPLE, 'Small'])
  })
})

test('when the two are level, a launch writes no backup and adds no step', async () => {
  const app = await App.open()
  await app.fight()
  await app.close()
  const before = app.backups()
  await app.launch()
  expect(app.backups()).toEqual(before)
  expect(await app.undo()).toBe('round 1')
})

test('a newer backup that cannot be read is reported, and the campaign opens as it is', async () => {
  const app = await App.open()
  const before = await app.exported()
  await playUnseenBy(app, 'database')
  writeFileSync(app.backups().at(-1), '{"format":')
  // Or the backup before it would have the round too.
  rmSync(`${app.backups().at(-2)}.journal`)
  await app.launch()
  expect(app.error).toContain('could not be checked against its backup')
  expect(await app.exported()).toEqual(before)
})

test('an empty backup is not taken to be up to date', async () => {
  const app = await App.open()
  await app.fight()
  const played = await app.exported()
  await app.close()
  const emptied = app.backups().at(-1)
  truncateSync(emptied)
  await app.launch()
  expect(app.error).toContain(basename(emptied))
  expect(JSON.parse(readFileSync(app.backups().at(-1), 'utf8'))).toEqual(played)
})

test('an earlier copy of a deleted campaign is backed up as itself', async () => {
  const app = await App.open()
  const earlier = await app.exported()
  await app.fight()
  await app.import(SMALL)
  await app.workspace.remove('sample')

  await app.import(earlier)
  await app.crashAndRestore()
  await app.workspace.open('sample')
  expect(await app.exported()).toEqual(earlier)
})

test('a keystroke is backed up before it is shown, and a torn journal loses only its last', async () => {
  const app = await App.open()
  for (const name of ['One', 'Two']) await app.rename(name, { mergeKey: 'name' })
  const journal = `${app.backups().at(-1)}.journal`
  const text = readFileSync(journal, 'utf8')
  expect(text).toMatch(/"Two".*\n$/)
  writeFileSync(journal, text.slice(0, -9))

  await app.crashAndRestore()
  expect(app.news).toBe('Restored One')
  expect(app.error).toContain(`${journal} was not opened: it is cut short`)
})

describe('no later backup is rotated away', () => {
  /** Leaves four new backups of the open campaign, which is one more than an hour's rotation keeps. */
  async function playOn(app) {
    for (const name of ['One', 'Two', 'Three']) {
      await app.rename(name)
      await app.restart()
    }
  }

  test('by an older export, imported after the database is lost', async () => {
    const app = await App.open()
    const older = await app.exported()
    await app.fight()
    await app.close()
    const later = app.backups()
    await app.loseDatabase()
    await app.launch()
    await app.import(older)
    await playOn(app)
    expect(app.backups()).toEqual(expect.arrayContaining(later))
  })

  test('by an older backup of a deleted campaign', async () => {
    const app = await App.open()
    await app.import(SMALL)
    await app.rename('Grown')
    await app.workspace.open('sample')
    await app.workspace.remove('small')
    const later = app.backups('small')
    const { backups } = (await app.listBackups()).find(({ campaignId }) => campaignId === 'small')
    expect(backups).toHaveLength(2)
    await app.transfer.restoreBackups([{ campaignId: 'small', name: 'Grown', savedAt: backups[1].savedAt }])
    expect(app.news).toMatch(/^Restored/)
    await playOn(app)
    expect(app.backups('small')).toEqual(expect.arrayContaining(later))
  })
})
