import { InputError } from '@shared/input-error'
import { choiceReader, readYesNo } from '@shared/notation/choices'
import { readDice, writeDice } from '@shared/notation/dice-expression'
import { readArmourClass, readHull, readLevel, readSpeed } from '@shared/notation/figures'
import { readHitDice, writeHitDice } from '@shared/notation/hit-dice'
import { readManoeuvringFactor, writeManoeuvringFactor } from '@shared/notation/manoeuvring-factor'
import { readNumber, readWholeNumber } from '@shared/notation/numbers'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'

const READERS = {
  number: readNumber,
  whole: readWholeNumber,
  speed: readSpeed,
  ac: readArmourClass,
  hull: readHull,
  level: readLevel,
  yesNo: readYesNo,
  mf: (text) => writeManoeuvringFactor(readManoeuvringFactor(text)),
  hd: (text) => writeHitDice(readHitDice(text)),
  dice: (text) => writeDice(readDice(text)),
}

const READINGS = {
  number: { '0,5': 0.5, '.5': 0.5, '1½': 1.5, '1,530.25': 1530.25, '1.530,25': 1530.25, '0.125': 0.125, '−2': -2 },
  whole: {
    '1,530': 1530,
    '1 530': 1530,
    '1’530': 1530,
    '–3': -3,
    '25.0': 25,
    '25,00': 25,
    '×12': 12,
    '1.2E+01': 12,
    '-0': 0,
  },
  speed: { "360' (120')": 360, '360’': 360, '160 (80)': 160, '36"': 360, '36”': 360, "48''": 480, '1,200 ft': 1200 },
  ac: { '3 [17]': 3, '–3': -3, 'AC 7': 7, '-1[20]': -1, 0: 0 },
  hull: { '45 Hull; 6 Sail': 45, '1,530': 1530, '90 hp': 90, '90 hull points': 90 },
  level: { '3rd': 3, L12: 12, 'Level 0': 0 },
  yesNo: { Yes: true, x: true, TRUE: true, '✔️': true, '': false, '–': false, N: false, 0: false },
  mf: { '½': '1/2', '0,5': '1/2', 'MF 1/2': '1/2', 'MF 3': '3', 0.33: '1/3', 0.3: '3/10', '1½': '3/2', '2/4': '1/2' },
  hd: { '7+1* (L)': '7+1*', '1/2*': '1/2*', '½': '1/2', '1–1': '1-1', '3 + 1 **': '3+1**', '7* HD': '7*', 0.25: '1/4' },
  dice: { '1d10 + 6': '1d10+6', D6: '1d6', '2-12': '2d6', '3–12': '3d4', '2-7': '1d6+1', '7-16': '1d10+6' },
}

describe.each(Object.entries(READINGS))('%s', (kind, readings) => {
  it.each(Object.entries(readings))('reads %j as %j', (text, value) => expect(READERS[kind](text)).toBe(value))
})

describe('refusals', () => {
  it.each([
    ['hull', '20-40', /is a range: give one figure, such as 30/],
    ['hull', '80/90', /is not hull points/],
    ['hull', '1.530', /could be 1530 or 1.53/],
    ['hd', '5-7', /is a range: give one figure, such as 6/],
    ['hd', '2*3', /is not Hit Dice/],
    ['hd', '1½', /is not Hit Dice/],
    ['hd', '0', /is not Hit Dice/],
    ['mf', '1/0', /is not a manoeuvring factor/],
    ['mf', '0', /is not a manoeuvring factor/],
    ['mf', '-1', /is not a manoeuvring factor/],
    ['mf', '46024', /turned a fraction into a date/],
    ['whole', '1 2', /is not a whole number/],
    ['whole', '2.5', /is not a whole number/],
    ['whole', '1,53', /is not a whole number/],
    ['whole', '', /needs a whole number/],
    ['speed', '12"/30"', /is not a speed/],
    ['speed', "120'/round", /is not a speed/],
    ['speed', '40 mph', /is not a speed/],
    ['ac', '[17]', /is not an armour class/],
    ['dice', '12-2', /is not dice/],
    ['dice', '12-Feb', /could have been 2\/12 or 12\/2/],
    ['yesNo', 'maybe', /is not yes or no/],
  ])('%s %j', (kind, text, message) => expect(() => READERS[kind](text)).toThrow(message))

  it.each(['2-Jan', 'Jan-02', '01. Feb', '1-févr.', '2026-01-02', '1/2/2026', '01.02.26', '2 January 2026'])(
    'knows %j for a fraction turned into a date',
    (text) => expect(() => readManoeuvringFactor(text)).toThrow(/into a date.*1\/2 or 2\/1/),
  )

  it('lists the choices', () => {
    const read = choiceReader(['none', 'longRange'], { none: ['no'] })
    expect([read('No'), read('Long range')]).toEqual(['none', 'longRange'])
    expect(() => read('far')).toThrow('"far" is not none or longRange')
  })
})

describe('properties', () => {
  const upTo = (max, min = 1) => fc.integer({ min, max })

  it('reads back the Hit Dice that it writes', () => {
    const hitDice = fc.record({ dice: upTo(999), plus: upTo(99, -1), asterisks: upTo(7, 0) })
    fc.assert(
      fc.property(hitDice, (value) => {
        expect(readHitDice(writeHitDice(value))).toEqual(value)
      }),
    )
  })

  it('reads back the dice that it writes, however they are spaced', () => {
    const dice = fc.record({ count: upTo(999), sides: upTo(999), plus: upTo(999, -999) })
    fc.assert(
      fc.property(dice, (value) => {
        expect(readDice(writeDice(value).replace(/[+-]/, ' $& '))).toEqual(value)
      }),
    )
  })

  it('reads a range as dice with the same least and most', () => {
    fc.assert(
      fc.property(upTo(12), fc.constantFrom(4, 6, 8, 10, 12, 20), upTo(10, 0), (count, sides, plus) => {
        const read = readDice(`${count + plus}-${count * sides + plus}`)
        expect([read.count + read.plus, read.count * read.sides + read.plus]).toEqual([
          count + plus,
          count * sides + plus,
        ])
      }),
    )
  })

  it('keeps the value of a manoeuvring factor, as a fraction or a decimal', () => {
    fc.assert(
      fc.property(upTo(99), upTo(99), (turns, rounds) => {
        const read = readManoeuvringFactor(`${turns}/${rounds}`)
        expect(read.turns * rounds).toBe(turns * read.rounds)
      }),
    )
    fc.assert(fc.property(upTo(20), (rounds) => readManoeuvringFactor(String(1 / rounds)).rounds === rounds))
  })

  it('reads whole numbers as Britain, France and Switzerland print them', () => {
    fc.assert(
      fc.property(
        fc.integer(),
        fc.constantFrom('en-GB', 'fr-FR', 'de-CH'),
        (value, locale) => readWholeNumber(value.toLocaleString(locale)) === value,
      ),
    )
  })

  it('gives a value or an InputError for any text', () => {
    const text = fc.string({ unit: fc.constantFrom(...'0123456789 .,/+-*½\'"()[]dx'), maxLength: 8 })
    fc.assert(
      fc.property(text, fc.constantFrom(...Object.values(READERS)), (typed, read) => {
        try {
          return !/NaN|Infinity|undefined/.test(String(read(typed)))
        } catch (error) {
          return error instanceof InputError
        }
      }),
      { numRuns: 2000 },
    )
  })
})
