import { openOrPoint, pointerFor } from '@main/party-import/kind-of-file'
import { readParties } from '@main/party-import/read-parties'
import { describe, expect, it } from 'vitest'

const file = (fileName, contents, encoding) => ({ fileName, bytes: Buffer.from(contents, encoding) })
const own = (kind) => JSON.stringify({ format: `skymarshal.${kind}`, version: 1 }, null, 2)
const PNG = file('map.dat', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')
const ROSTER = file('wing.csv', 'Name,Count\nWaffenadler,25\n')
const PARTY = file('party.csv', 'Name,Class,Level,HP,AC\nZandra,Magic-user,12,30,3\n')
const PARTY_LINES = file('party.txt', 'Zandra, MU12, 30 hp, AC 3\nBors, F9, 60 hp, AC 0\n')

describe('a file given to the wrong import', () => {
  it.each([
    [file('war.json', own('campaign')), /a campaign file.*Campaign screen/],
    [file('war.json', `\ufeff${own('campaign')}`, 'utf16le'), /a campaign file/],
    [file('mine.json', own('rules')), /house rules.*Rules screen/],
    [PNG, /an image.*Map screen/],
  ])('is pointed from the fleets and the party to its place (%#)', async (source, pointer) => {
    await expect(openOrPoint(source)).rejects.toThrow(pointer)
    expect((await readParties([source])).problems).toEqual([{ message: expect.stringMatching(pointer) }])
  })

  it.each([PARTY, PARTY_LINES])('is known for a party among the rosters: $fileName', async (source) => {
    expect((await openOrPoint(source)).roster.problems[0]).toEqual({
      message: expect.stringMatching(/Party screen/),
      belongsOn: 'party',
    })
  })

  it.each([ROSTER, file('a.json', own('fleet')), file('b.json', own('army'))])(
    'is sent to the fleets: $fileName',
    async (source) => {
      expect((await readParties([source])).problems[0].belongsOn).toBe('fleets')
      expect((await pointerFor(source, ['campaign'])).message).toMatch(/Fleets screen/)
    },
  )

  it('keeps its own fault when it is in the right place, or belongs nowhere', async () => {
    await expect(openOrPoint(file('a.json', own('fleet')))).rejects.toThrow(/name/)
    expect((await openOrPoint(file('b.csv', 'Name,Count\nWafenadlr,25'))).roster.problems[0].message).toMatch(/did you/)
    expect(await pointerFor(file('notes.txt', 'Buy milk'), ['campaign'])).toBeUndefined()
  })
})
