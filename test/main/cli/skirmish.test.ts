import { RULES } from '@shared/skirmish/rules'
import { expect, test } from 'vitest'
import { skymarshal, skymarshalJson } from '../../support/cli'
import { playOut, squadron, start } from '../../support/skirmish'

const FIGHT = ['skirmish', '--a', '4 griffon', '--b', '2 wyvern', '--seed', 's']

test.each(RULES)('a fight under %s is the one that the engine plays with that seed', async (rules) => {
  const result = await skymarshalJson(...FIGHT, '--rules', rules)
  expect(result.events.at(-1)).toMatchObject({ kind: 'end', winner: result.winner, round: result.rounds })
  const sides = [squadron('a', 'griffon', { count: 4 }), squadron('b', 'wyvern', { count: 2 })]
  expect(result.events).toEqual(playOut(start(sides, { rules, seed: 's' })).flatMap(({ events }) => events))
})

test('for people it prints the log and the seed', async () => {
  const { stdout } = await skymarshal(...FIGHT)
  expect(stdout).toMatch(/^Round 1\n {2}Flying:\n {4}Griffon 1 flies/)
  expect(stdout).toMatch(/makes a pass at.*\(seed s\)/s)
})

test('--runs counts wins and undecided fights', async () => {
  const { a, b, undecided } = await skymarshalJson(...FIGHT, '--runs', '40')
  expect(a + b + undecided).toBe(40)
  expect((await skymarshal('skirmish', '--scenario', 'griffon-duel', '--runs', '5')).stdout).toMatch(
    /Victory for the challenger:.*Challenger dies:/s,
  )
})

test('--runs speaks of holding the sky, not of victory, where there is a goal', async () => {
  const { stdout } = await skymarshal('skirmish', '--scenario', 'the-courier', '--runs', '3', '--seed', '1')
  expect(stdout).toMatch(/Goal met.*Chance of holding the sky:.*The interceptors: .*Neither side: /s)
  expect(stdout).not.toMatch(/Victory|Undecided/)
})

test('--compare forecasts under each system', async () => {
  const { forecasts } = await skymarshalJson(...FIGHT, '--compare', '--runs', '3')
  expect(forecasts.map(({ rules }) => rules)).toEqual(RULES)
})

test.each([
  ['Griffons', 1],
  ['2 GRIFFONS, 1 pegasus and a harpy', 4],
  ['2x heldannic adlers + 3 AD&D wyverns', 5],
  ['2 air elemental (12 HD)', 2],
])('--a %j is %i flyers', async (side, flyers) => {
  const { survivors } = await skymarshalJson('skirmish', '--a', side, '--b', 'sprite', '--runs', '1')
  expect(survivors.a).toHaveLength(flyers + 1)
})

test.each([
  [['--a', '4 grifon', '--b', 'wyvern'], /--a: .*did you mean Griffon/],
  [['--a', 'griffon', '--b', '0 wyvern'], /--b: the count must be a whole number from 1 to 2,000, not 0/],
  [['--a', '1.5 griffon', '--b', 'wyvern'], /not 1\.5/],
  [['--a', '4', '--b', 'wyvern'], /say what there are 4 of/],
  [['--a', ' ', '--b', 'wyvern'], /name at least one flyer/],
  [['--a', '1,500 griffon', '--b', '501 wyvern'], /at most 2,000 flyers/],
  [['--a', 'griffon'], /give both sides/],
  [['--scenario', 'picnic'], /choose from griffon-duel/],
  [['--a', 'griffon', '--b', 'wyvern', '--rules', 'hexes'], /classes, table, manoeuvres, fly-skill/],
  [['--a', 'griffon', '--b', 'wyvern', '--runs', '0'], /from 1 to 1000000/],
])('%j is refused', async (words, message) => {
  expect(await skymarshal('skirmish', ...words)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  })
})

test.each([
  ['ace,regular', { a: 'ace', b: 'regular' }],
  [' Novice , ACE ', { a: 'novice', b: 'ace' }],
  ['regular novice', { a: 'regular', b: 'novice' }],
  ['novice', { a: 'novice', b: 'novice' }],
])('--pilots %j', async (text, pilots) => {
  expect(await skymarshalJson('skirmish', '--a', 'sprite', '--b', 'roc', '--pilots', text)).toMatchObject({ pilots })
})

test.each(['', 'ace,', ',ace', 'ace,veteran', 'ace,ace,ace'])('--pilots %j is refused', async (text) => {
  const { code, stderr } = await skymarshal(...FIGHT, '--pilots', text)
  expect([code, stderr]).toEqual([2, expect.stringContaining('novice, regular and ace')])
})

test('a forecast says which skills it assumed', async () => {
  const { stdout } = await skymarshal(...FIGHT, '--runs', '1', '--pilots', 'novice,regular')
  expect(stdout).toContain('Pilot’s skill: novice for Side A and regular for Side B')
})
