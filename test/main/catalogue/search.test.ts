import { catalogueEntries } from '@main/catalogue/entries'
import { finderOf } from '@main/catalogue/names'
import { entryNamed, findEntry, listingsWith, searcherOf } from '@main/catalogue/search'
import { describe, expect, it } from 'vitest'
import { fleetOf, ship } from '../../support/cases'

const names = (listings) => listings.map(({ unit }) => unit.name)
const search = searcherOf(catalogueEntries())

describe('finding a name', () => {
  it.each([
    ['sturmkondor', 'heldannic-sturmkondor'],
    ['Heldannic WAFFENADLERS', 'heldannic-waffenadler'],
    ['Men-of-war', 'alphatian-man-of-war'],
    ["man o' war", 'alphatian-man-of-war'],
    ['dromons', 'thyatian-sky-dromon'],
    ['Devil rays', 'thyatian-devil-ray'],
    ['Griffons', 'griffon'],
    ['Thyatian griffons', 'griffon'],
    ['AD&D griffon', 'adnd-griffon'],
    ['adnd griffons', 'adnd-griffon'],
    ['harpies', 'harpy'],
    ['Pegasi', 'pegasus'],
    ['sphinxes', 'sphinx'],
    ['Roc, giant', 'giant-roc'],
    ['red dragon', 'small-red-dragon'],
    ['brass dragons', 'adnd-brass-dragon'],
    ['pseudodragons', 'adnd-pseudo-dragon'],
    ['Eagle', 'heldannic-eagle'],
  ])('%s is %s', (name, id) => expect(findEntry(name).id).toBe(id))

  it('finds every entry by its id, and by its list and name', () => {
    for (const entry of catalogueEntries()) {
      expect(findEntry(entry.id)).toBe(entry)
      expect(findEntry(`${entry.list} ${entry.unit.name}`)).toBe(entry)
    }
  })

  it.each(['warbird', 'dragon', 'Pegasus scout', 'Heldannic', ''])('does not guess at %j', (name) =>
    expect(findEntry(name)).toBeUndefined(),
  )

  it.each([
    ['broom', 'Broom of flying'],
    ['Carpets', 'Carpet of flying'],
  ])('takes %s for the only entry with that word', (name, full) => expect(entryNamed(name).unit.name).toBe(full))

  it.each([
    ['flying', /did you mean .*Broom of flying/],
    ['bro', /did you mean/],
    ['Wafenadler', /did you mean Waffenadler\?/],
    ['gryphon', /did you mean Griffon\?/],
    ['Pegasus scout', /did you mean Pegasus\?/],
    ['Submarine', /^"Submarine" is not in the catalogue$/],
  ])('suggests the nearest to %s', (name, message) => expect(() => entryNamed(name)).toThrow(message))

  it("prefers the DM's design to the catalogue's", () => {
    const listings = listingsWith(fleetOf([ship({ name: 'Adler', hull: 77 })]).units)
    expect(finderOf(listings)('adlers').unit.hull).toBe(77)
    expect(searcherOf(listings)('adl')[0].list).toBe('designs')
  })
})

describe('searching as you type', () => {
  it('finds the five warbirds', () =>
    expect(names(search('warb'))).toEqual(['Waffenadler', 'Adler', 'Eagle', 'Sturmkondor', 'Uhuboot']))

  it('puts the name itself before names that hold it', () =>
    expect(names(search('adler'))).toEqual(['Adler', 'Waffenadler']))

  it('starts with what the name would mean in a roster', () =>
    expect(names(search('red dragons')).slice(0, 2)).toEqual(['Small red dragon', 'Red dragon']))

  it('takes the beginnings of words in any order', () =>
    expect(names(search('drag red hu'))).toEqual(['Huge red dragon']))

  it('lists everything for an empty query', () => expect(search('')).toEqual(catalogueEntries()))
})
