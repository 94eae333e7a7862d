import { expect, test } from 'vitest'
import { squadron, start } from '../../support/skirmish'

const DRAGON = ['claws', 'bite']

// Each pass is one either-or choice; blows struck together are joined by a plus.
test.each([
  ['aerial servant', 24, 'A', ['blow']],
  ['chimera', 18, 'E', ['claws', 'goat horns', 'lion bite', 'dragon bite']],
  ['cockatrice', 18, 'C', ['beak']],
  ['couatl', 18, 'A', ['bite', 'coils']],
  ['nycadaemon', 36, 'D', ['battering']],
  ['succubus', 18, 'C', ['claws']],
  ['type I demon', 18, 'C', ['talons']],
  ['type IV demon', 12, 'E', ['claw', 'bite']],
  ['type VI demon', 15, 'D', ['sword', 'whip']],
  ['erinyes', 21, 'C', ['dagger', 'rope']],
  ['horned devil', 18, 'D', ['tail + fork']],
  ['pit fiend', 15, 'D', ['club + second club + tail']],
  ['pteranodon', 15, 'C', ['beak']],
  ['djinni', 24, 'A', ['fist']],
  ...['white', 'gold'].map((colour) => [`${colour} dragon`, 30, 'E', DRAGON]),
  ...['black', 'green', 'blue', 'red', 'brass', 'copper', 'bronze', 'silver'].map((colour) => [
    `${colour} dragon`,
    24,
    'E',
    DRAGON,
  ]),
  ['giant eagle', 48, 'D', ['talons']],
  ['efreeti', 24, 'B', ['burning fist']],
  ['air elemental', 36, 'A', ['blow']],
  ['gargoyle', 15, 'C', ['claws', 'horn']],
  ['griffon', 30, 'C', ['talons', 'beak']],
  ['harpy', 15, 'C', ['talons', 'weapon']],
  ['hippogriff', 36, 'C', ['talons', 'beak']],
  ['ki-rin', 48, 'B', ['horn']],
  ['lammasu', 24, 'C', ['claws']],
  ['manticore', 18, 'E', ['claws']],
  ['pegasus', 48, 'C', ['hooves']],
  ['peryton', 21, 'C', ['horns']],
  ['pseudo-dragon', 24, 'B', ['sting']],
  ['roc', 30, 'E', ['talons', 'beak']],
  ['shedu', 24, 'C', ['hooves']],
  ['androsphinx', 30, 'D', ['claws']],
  ['criosphinx', 24, 'D', ['claws']],
  ['gynosphinx', 24, 'D', ['claws']],
  ['hieracosphinx', 36, 'D', ['claws']],
  ['wyvern', 24, 'E', ['bite', 'sting']],
  ['sprite', 18, 'B', ['sword']],
  ['sylph', 36, 'B', []],
  ['giant wasp', 21, 'B', ['bite', 'sting']],
  ['aarakocra', 36, 'C', ['talons', 'javelin']],
])('the AD&D %s flies %i″ in class %s, and passes with %j', (name, inches, flightClass, passes) => {
  const [{ profile, fighters }] = start([squadron('a', `AD&D ${name}`)]).flyers
  expect(profile).toMatchObject({ speed: inches * 10, class: flightClass })
  expect(fighters[0].figures.passes.map((blows) => blows.map((blow) => blow.name).join(' + '))).toEqual(passes)
})
