import { decodeText } from '@main/roster/decode'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'

const PROSE = 'The captain of the ship is in the port, and they have to wait for the wind that is coming. '.repeat(50)
const windows1252 = (text) => Buffer.from(text.replaceAll('’', '\x92').replaceAll('–', '\x96'), 'latin1')

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big end first': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'Windows-1252': windows1252,
}

test.each(Object.keys(ENCODINGS))('%s is read as it was written', async (encoding) => {
  for (const text of [
    `Name,Notes\nAdler,${PROSE}\nSturmkrähe,\n`,
    'Name,Count,MF\nAdler,2,½\n',
    'Name;Count;Hull;AC;Speed;MF\r\nGriffon;15;90;8;360;¼\r\n',
    'Name;Speed;AC\nAdler;360’ (120’);–3\n',
    'Name,Count,MF\nSturmkrähe,2,½\nÉpervier,1,¼\n',
  ]) {
    for (const region of ['US', 'GB', 'DE']) {
      expect((await decodeText(ENCODINGS[encoding](text), region)).text).toBe(text)
    }
  }
})

test.each([
  ['PL', 'windows-1250', 'Żółty Orzeł,3\nŚwięta Łódź,2'],
  ['HU', 'windows-1250', 'Őrző hajó,3\nTűzmadár,1'],
  ['TR', 'windows-1254', 'Gökyüzü Şahini,3\nKılıç Yağmuru,1'],
  ['RU', 'windows-1251', 'Грифон,3'],
])('a short roster saved on a computer in %s is read as it was written', async (region, encoding, rows) => {
  const text = `Name,Count\n${rows}\n`
  expect((await decodeText(iconv.encode(text, encoding), region)).text).toBe(text)
  expect((await decodeText(Buffer.from(text), region)).text).toBe(text)
})
