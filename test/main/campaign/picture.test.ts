import { portraitOf } from '@main/air-machine/picture'
import { rolledClashes } from '@main/campaign/battle/coming-round'
import { lossOnto, tablePicture } from '@main/campaign/battle/picture'
import { viewFor } from '@main/secrecy/view-for'
import { flagshipOf } from '@shared/fleet/flagship'
import { figuresOf } from '@shared/picture/battle-picture'
import { layOut } from '@shared/picture/layout'
import { engagementPicture, loggedPictures } from '@shared/picture/logged-picture'
import { PICTURE_SIZE, portraitMarks } from '@shared/picture/picture-chart'
import { describe, expect, test } from 'vitest'
import { caseFleet, creature, fleetOf, group, ship } from '../../support/cases'
import { flotilla, warOf } from '../../support/situations'
import { opened } from '../upgrade/released'

const crewed = (rest) => ship({ aboard: [group('crew', 100)], ...rest })
const figures = (picture, side) => picture[side].flatMap(figuresOf)
const total = (picture, side, field) => figures(picture, side).reduce((sum, one) => sum + (one[field] ?? 0), 0)
/** A letter for each silhouette: fallen, hit or whole. */
const states = (war, side = 'b') =>
  figures(tablePicture(war.campaign), side)
    .map(({ fallen, hit }) => (fallen ? 'X' : hit ? 'h' : '.'))
    .join('')
const resultOf = (war) => rolledClashes(war.campaign).battles[0].result.b

function click(war, figure, side = 'b') {
  return war.act('battle.moveLosses', { side, ...lossOnto(war.campaign, { side, fleet: 0, figure }) })
}

/** Equal fleets, and a lead of 25: row 25–30 takes 25% of the loser's hull. */
const beaten = (units, conditions) =>
  warOf(fleetOf(units, { name: 'Red' }), fleetOf(units, { name: 'Blue' }), conditions).rollRound({
    'fleet-1': 75,
    'fleet-2': 50,
  })

const workedExample = () => warOf(caseFleet('alphatian-squadron'), caseFleet('heldannic-wing'))

describe('the flagship', () => {
  const nameOf = (units, rest) => flagshipOf(fleetOf(units, rest))?.vessel.name
  const named = (name, rest, vessel) => ship({ vessels: [{ name, ...vessel }], ...rest })

  test('is the largest ship, even beside a larger creature', () => {
    expect(nameOf([named('Small', { hull: 5 }), creature({ hd: '36' }), named('Large', { hull: 9 })])).toBe('Large')
  })
  test('is wherever the leader is', () => {
    const units = [named('Large', { hull: 500 }), named('Gig', {}, { characters: [{ name: 'Haldemar' }] })]
    expect(nameOf(units, { crew: { leader: { name: 'Haldemar' } } })).toBe('Gig')
  })
  test('is missing from an empty fleet', () => expect(flagshipOf(fleetOf([ship({ count: 0 })]))).toBeUndefined())
})

describe('the picture', () => {
  test('shows the worked example: 15 Waffenadlers and a Sturmkondor fall, and the wing retreats', () => {
    const picture = tablePicture(workedExample().rollRound({ 'fleet-1': 83, 'fleet-2': 17 }).campaign)
    expect(['count', 'fallen', 'hit'].map((field) => total(picture, 'b', field))).toEqual([27, 16, 1])
    expect(['count', 'fallen', 'hit'].map((field) => total(picture, 'a', field))).toEqual([3, 0, 1])
    expect([picture.a[0].fate, picture.b[0].fate]).toEqual(['stays', 'retreats'])
  })

  test('labels named vessels, marks the party, and groups a flock', () => {
    const vessels = [{ name: 'Ark' }, { name: 'Wren', characters: [{ name: 'Raman', player: true }] }]
    const fleet = fleetOf([crewed({ name: 'Sky sloop', count: 2, vessels }), creature({ name: 'Harpy', count: 9 })])
    const sloop = { name: 'Sky sloop', shape: 'schooner', size: 'middling', count: 1 }
    expect(figures(tablePicture(warOf(fleet, flotilla('Foe', 1)).campaign), 'a')).toEqual([
      { ...sloop, label: 'Ark', flagship: true },
      { ...sloop, label: 'Wren', party: true },
      { name: 'Harpy', shape: 'winged-folk', size: 'small', count: 9 },
    ])
  })

  test('is the same for fleets that differ only in secrets', () => {
    const seen = (rest) => tablePicture(warOf(flotilla('Ours', 3), flotilla('Theirs', 5, rest)).campaign)
    const secrets = { hull: 140, ac: 2, aboard: [group('crew', 30)], vessels: [{ count: 2, damage: 50 }] }
    expect(seen(secrets)).toEqual(seen())
  })

  test('counts every vessel of a vast fleet in at most 40 silhouettes', () => {
    const units = Array.from({ length: 300 }, (_, index) => crewed({ name: `Ship ${index}`, count: 300 }))
    const picture = tablePicture(beaten(units).campaign)
    expect(figures(picture, 'b').length).toBeLessThanOrEqual(40)
    expect([total(picture, 'b', 'count'), total(picture, 'b', 'fallen')]).toEqual([90_000, 22_500])
  })

  test.each([1, 3, 20])('with %i fleets against one, has one flag a fleet and keeps all inside the plate', (count) => {
    const allies = Array.from({ length: count }, (_, index) => flotilla(`Ally ${index}`, 30))
    const picture = tablePicture(warOf(allies, flotilla('Foe', 60)).rollRound().campaign)
    expect([total(picture, 'a', 'flagship'), total(picture, 'b', 'flagship')]).toEqual([count, 1])
    for (const panel of layOut(picture, PICTURE_SIZE)) {
      for (const { x, y, width, height } of panel.ranks.flat()) {
        expect(Math.abs(x - panel.x - panel.width / 2) + width / 2).toBeLessThanOrEqual(panel.width / 2)
        expect(Math.abs(y - panel.y - panel.height / 2) + height / 2).toBeLessThanOrEqual(panel.height / 2)
      }
    }
  })
})

describe('a click', () => {
  test('brings down the very ship, keeps the total, and a second click spares it', () => {
    const war = beaten([crewed({ count: 10 })])
    expect(states(war)).toBe('.XXh......')
    expect(states(click(war, 7))).toBe('.Xh....X..')
    expect(states(click(war, 0))).toBe('Xh.....X..')
    expect(states(click(war, 7))).toBe('XXh.......')
    expect(resultOf(war).hullLost).toBe(250)
    expect(states(war.undo())).toBe('Xh.....X..')
  })

  test('takes the loss from other units, and the named ship is the one that is gone', () => {
    const vessels = [{ name: 'First' }, { name: 'Second' }]
    const war = beaten([crewed({ count: 2, vessels }), crewed({ name: 'Boat', hull: 50, count: 8 })])
    // Of 150, the ships bore 50 and the boats 100.
    expect(resultOf(click(war, 1)).units.map(({ hullLost }) => hullLost)).toEqual([100, 50])
    const [ships] = war.act('battle.commitRound').fleet('fleet-2').units
    expect(ships).toMatchObject({ count: 1, vessels: [{ name: 'First', damage: 0 }] })
  })

  test('on a flock makes one more of it fall', () => {
    const war = beaten([crewed({ count: 4 }), creature({ hd: '5', count: 8 })])
    expect(resultOf(click(war, 4)).units).toMatchObject([{ hullLost: 95 }, { hullLost: 15, destroyed: 3 }])
  })

  test('moves a loss too small to bring a ship down, and mercy leaves it there', () => {
    const war = beaten([crewed({ count: 3 })])
    expect(states(click(war, 2))).toBe('..h')
    expect(states(war.act('battle.setMercy', { clash: 0, mercy: true }))).toBe('..h')
  })

  test('works when damage is spread', () => {
    const war = beaten([crewed({ count: 5 })], { houseRules: { shipDamage: 'spread' } })
    expect(states(click(war, 3))).toBe('hhhXh')
  })

  test('is refused where there is no loss, or no such ship', () => {
    const war = warOf(flotilla('Red', 2), flotilla('Blue', 2)).rollRound({ 'fleet-1': 51, 'fleet-2': 50 })
    expect(() => click(war, 0, 'a')).toThrow('Red has no loss to move')
    expect(() => click(war, 2)).toThrow('not in the battle')
    const choices = { vessels: [{ unit: 0, place: 2, takes: 'first' }] }
    expect(() => war.act('battle.moveLosses', { clash: 0, side: 'b', choices })).toThrow('does not have')
  })
})

describe('the log', () => {
  test('keeps the picture as it was committed, for the DM and the players', () => {
    const war = click(beaten([crewed({ count: 10 })]), 7)
    const picture = tablePicture(war.campaign)
    war.act('battle.commitRound')
    expect(loggedPictures(war.log)).toEqual([picture])
    expect(loggedPictures(viewFor(war.file, war.force().factionId).log)).toEqual([picture])
  })

  test('adds up the rounds of an engagement', () => {
    const war = beaten([crewed({ count: 10 })]).act('battle.commitRound')
    war.fightRound({ 'fleet-1': 70, 'fleet-2': 50 })
    const whole = engagementPicture(war.log)
    expect(total(whole, 'b', 'count')).toBe(10)
    expect(total(whole, 'b', 'fallen')).toBe(10 - war.fleet('fleet-2').units[0].count)
    expect(total(whole, 'b', 'fallen')).toBeGreaterThan(2)
  })

  test('sketches a round that has no picture from its figures', () => {
    const { log } = workedExample().fightRound({ 'fleet-1': 83, 'fleet-2': 17 })
    const [picture] = loggedPictures(
      log.map((one) => ({ ...one, detail: one.detail && { ...one.detail, picture: undefined } })),
    )
    expect([total(picture, 'b', 'count'), total(picture, 'b', 'fallen'), picture.b[0].fate]).toEqual([
      27,
      16,
      'retreats',
    ])
  })

  test('draws every fleet of an engagement begun in 1.0.0', () => {
    const [picture] = loggedPictures(opened('engagement').log)
    expect([...picture.a, ...picture.b].map((fleet) => fleet.figures.length > 0)).toEqual([true, true, true, true])
  })
})

test('a force is drawn alone, within its plate and across both halves of it', () => {
  const size = { width: 660, height: 244 }
  const everyMark = (marks) => marks.flatMap((one) => [one, ...everyMark(one.children ?? [])])
  const drawn = everyMark(portraitMarks(portraitOf(caseFleet('heldannic-wing')), size)).filter(({ tip }) => tip)
  const across = drawn.map(({ attributes }) => Number.parseFloat(attributes.transform.replace('translate(', '')))
  // 25 Waffenadlers and 2 Sturmkondors.
  expect(across).toHaveLength(27)
  expect(Math.min(...across)).toBeGreaterThan(0)
  expect(Math.max(...across)).toBeGreaterThan(size.width / 2)
  expect(Math.max(...across)).toBeLessThan(size.width)
})
