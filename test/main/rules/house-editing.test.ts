import { BOOK, trimmedToChanges } from '@main/rules/book'
import { labelOfRow, ruleTablesSchema } from '@shared/battle/ruleset'
import { TACTICS } from '@shared/battle/tactic'
import { amountsIn, withAmounts } from '@shared/house-rules/amounts'
import { departuresFromBook } from '@shared/house-rules/differences'
import { withBoundary, withoutRow, withRowSplit } from '@shared/house-rules/rows'
import { readTacticEffect, withTacticEffect, writeTacticEffect } from '@shared/house-rules/tactic-notation'
import { forceChances, withHighestRoll, withTopSpeed, withWindDice } from '@shared/house-rules/winds'
import { InputError } from '@shared/input-error'
import { validate } from '@shared/validate'
import { climateSchema } from '@shared/voyage/climate'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'

const { tables, climate } = BOOK
const { results, tactics } = tables
const firstRanges = (rows, count = 3) => rows.slice(0, count).map(labelOfRow)

describe('the rows of a results table', () => {
  test('a boundary moves both of its rows, either way', () => {
    expect(firstRanges(withBoundary(results, 0, 14))).toEqual(['1–14', '15–15', '16–24'])
    expect(firstRanges(withBoundary(results, 0, 1))).toEqual(['1–1', '2–15', '16–24'])
    expect(firstRanges(withBoundary(results, 3, 28).slice(3), 2)).toEqual(['25–28', '29–50'])
  })

  test('a boundary cannot swallow a row, and the message says what to do', () => {
    expect(() => withBoundary(results, 0, 15)).toThrow('nothing of row 9–15. Raise its end first')
    expect(() => withBoundary(results, 1, 8)).toThrow('nothing of row 9–15. Lower its start first')
  })

  test('a row is split in half, and a removed one goes to its neighbour', () => {
    expect(firstRanges(withRowSplit(results, 0))).toEqual(['1–4', '5–8', '9–15'])
    expect(withRowSplit(results, 11).slice(-2).map(labelOfRow)).toEqual(['151–180', '181+'])
    expect(firstRanges(withoutRow(results, 0), 1)).toEqual(['1–15'])
    expect(labelOfRow(withoutRow(results, 11).at(-1))).toBe('121+')
  })

  test('no run of edits leaves a gap or an overlap', () => {
    const edit = fc.tuple(fc.constantFrom('move', 'split', 'remove'), fc.nat(), fc.integer({ min: 1, max: 200 }))
    const edited = (rows, [kind, place, upTo]) => {
      const index = place % rows.length
      if (kind === 'split') return rows[index].from === rows[index].upTo ? rows : withRowSplit(rows, index)
      if (kind === 'remove') return rows.length === 1 ? rows : withoutRow(rows, index)
      try {
        return index === rows.length - 1 ? rows : withBoundary(rows, index, upTo)
      } catch (error) {
        if (error instanceof InputError) return rows
        throw error
      }
    }
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 30 }), (edits) => {
        expect(ruleTablesSchema.shape.results.safeParse(edits.reduce(edited, results)).error).toBeUndefined()
      }),
    )
  })
})

describe('a cell of the tactics table', () => {
  test.each([
    ['+10', { br: 10, shipDamage: 0 }],
    ['−25', { br: -25, shipDamage: 0 }],
    ['c2', { br: 0, shipDamage: 20 }],
    ['C −1', { br: 0, shipDamage: -10 }],
    ['10, C1.5', { br: 10, shipDamage: 15 }],
    ['–', { br: 0, shipDamage: 0, noCombat: false }],
    [' nc ', { noCombat: true }],
  ])('reads %j', (text, effect) => expect(readTacticEffect(text)).toMatchObject(effect))

  test.each(['ten', 'C11', '1 0', '+10 NC', '1.5', '20000'])('refuses %j', (text) =>
    expect(() => readTacticEffect(text)).toThrow(InputError),
  )

  test('reads back all that it writes', () => {
    const cells = TACTICS.flatMap((own) => Object.values(tactics[own]))
    for (const cell of [...cells, { br: -1200, shipDamage: -35, noCombat: false }])
      expect(readTacticEffect(writeTacticEffect(cell))).toEqual(cell)
  })

  test('no combat is for both sides or neither', () => {
    const peace = withTacticEffect(tactics, 'attack', 'trap', readTacticEffect('NC'))
    expect(writeTacticEffect(peace.trap.attack)).toBe('NC')
    const war = withTacticEffect(tactics, 'hold', 'withdraw', readTacticEffect('+5'))
    expect([war.hold.withdraw, war.withdraw.hold].map(writeTacticEffect)).toEqual(['+5', '–'])
  })
})

describe('the winds', () => {
  const { temperate } = climate.odds

  test('2d6 gives a light breeze on 6 throws in 36, and a storm on 1', () => {
    expect(Object.values(forceChances(temperate)).map((chance) => Math.round(chance * 36))).toEqual([6, 15, 12, 2, 1])
  })

  test('new dice keep the nearest odds', () => {
    // 6, 21, 33 and 35 in 36 are 3.3, 11.7, 18.3 and 19.4 in 20.
    expect(Object.values(withWindDice(temperate, { count: 1, sides: 20 }).upTo)).toEqual([3, 12, 18, 19, 20])
  })

  test('a boundary pushes those that it passes', () => {
    expect(Object.values(withHighestRoll(temperate, 'light', 10).upTo)).toEqual([10, 10, 10, 11, 12])
    expect(Object.values(withHighestRoll(temperate, 'gale', 5).upTo)).toEqual([4, 5, 5, 5, 12])
  })

  test('speeds stay end to end', () => {
    expect(withTopSpeed(climate.winds, 'light', 10).moderate.mph).toEqual([11, 18])
    expect(() => withTopSpeed(climate.winds, 'light', 18)).toThrow('ends at 18 mph')
    const winds = { ...climate.winds, light: { ...climate.winds.light, mph: [2, 5] } }
    expect(() => validate(climateSchema, { ...climate, winds })).toThrow('winds, moderate, mph: must begin at 6')
  })
})

test('each amount has its own place in the tables', () => {
  const changes = Object.fromEntries(amountsIn(tables).map(({ id }, place) => [id, 1000 + place]))
  const changed = validate(ruleTablesSchema, withAmounts(tables, changes))
  expect(Object.fromEntries(amountsIn(changed).map(({ id, amount }) => [id, amount]))).toEqual(changes)
  expect(tables.fatigue.serious).toBe(-30)
})

test('a figure that is the book’s is no change', () => {
  const rules = {
    results,
    modifiers: { ambush: 40, higher: 5 },
    spells: { haste: { rounds: 30 } },
    prices: { sailor: 10 },
  }
  expect(trimmedToChanges(rules)).toEqual({ modifiers: { higher: 5 } })
})

test('departures from the book are put in words', () => {
  const rules = { results: withoutRow(results, 11), modifiers: { ambush: 60 }, spells: { sleep: { save: 'spells' } } }
  expect(departuresFromBook(rules, BOOK)).toEqual([
    'Aerial row 121–150: ends at no limit (the book has 150)',
    'Aerial row 151+: removed',
    'Ambush: +60 (the book has +40)',
    'Sleep, save: save against spells (the book has no save)',
  ])
})

test('a moved boundary is told as that, and a split row as one new row', () => {
  expect(departuresFromBook({ results: withBoundary(results, 0, 12) }, BOOK)).toEqual([
    'Aerial row 1–8: ends at 12 (the book has 8)',
    'Aerial row 9–15: begins at 13 (the book has 9)',
  ])
  expect(departuresFromBook({ landResults: withRowSplit(tables.landResults, 0) }, BOOK)).toEqual([
    'Land row 1–8: ends at 4 (the book has 8)',
    'Land row 5–8: casualties 0% : 10%, fatigue N : N, ground F : R (the book has no such row)',
  ])
})
