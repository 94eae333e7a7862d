import { stat } from 'node:fs/promises'
import { extname } from 'node:path'
import { formatDate, formatSpan, readDate } from '@shared/calendar'
import type { CampaignFile } from '@shared/campaign/campaign-file'
import { oldestFirst } from '@shared/chronicle/filter'
import { summaryOf, titleOf } from '@shared/chronicle/story'
import { InputError } from '@shared/input-error'
import { itemAt } from '@shared/lists'
import { atlasOf, recordOfWar } from '@shared/war-map/past/record'
import { countOf } from '@shared/wording'
import type { Command } from 'commander'
import { loadExportedCampaign } from '../files/campaign-file'
import { dataUrlOf } from '../files/map-images/embedded-image'
import { saveFile } from '../files/save-file'
import { chronicleOf, type Chronicle } from '../report/chronicle/chronicle'
import { chronicleHandout } from '../report/handouts'
import { toMarkdown } from '../report/markdown'
import { viewFor } from '../secrecy/view-for'
import { playersFaction } from './players-faction'
import { JSON_FLAG, print, type Terminal } from './terminal'

interface Flags {
  readonly out: string
  readonly players?: string
  readonly from?: string
  readonly to?: string
  readonly blowByBlow?: boolean
  readonly semicolons?: boolean
  readonly json?: boolean
}

type Writer = (chronicle: Chronicle, flags: Flags) => string | Promise<string | Uint8Array>

const WRITERS: Partial<Record<string, Writer>> = {
  '.md': ({ report }) => toMarkdown(report()),
  // Loaded on first use, because it carries the fonts.
  '.html': async ({ report }) => (await import('../report/html')).toHtml(report()),
  '.csv': ({ csv }, { semicolons }) => csv(semicolons ? ';' : ','),
  '.xlsx': ({ xlsx }) => xlsx(),
}

function dateIn(flags: Flags, flag: 'from' | 'to', today: number): number | undefined {
  const text = flags[flag]
  try {
    return text === undefined ? undefined : readDate(text, today)
  } catch (error) {
    throw error instanceof InputError ? new InputError(`--${flag} “${text ?? ''}”: ${error.message}`) : error
  }
}

function chronicleAskedFor(file: CampaignFile, flags: Flags, image: string | undefined): Chronicle {
  const { name, date } = file.campaign
  const [from, to] = [dateIn(flags, 'from', date), dateIn(flags, 'to', date)]
  if (from !== undefined && to !== undefined && from > to) {
    throw new InputError(`--from (${formatDate(from)}) is after --to (${formatDate(to)})`)
  }
  const span = { campaignName: name, from, to, inFull: true, blowByBlow: flags.blowByBlow }
  if (flags.players !== undefined)
    return chronicleHandout(viewFor(file, playersFaction(file, flags.players)), span, image)
  const [log, atlas] = [file.log.toSorted(oldestFirst), atlasOf(file.campaign)]
  return chronicleOf(log, span, atlas && { past: recordOfWar(log, atlas), image })
}

/** By what the paths lead to, since a link can give one file two names. */
async function isSameFile(one: string, other: string): Promise<boolean> {
  const [first, second] = await Promise.all(
    [one, other].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  )
  return first !== undefined && first.dev === second?.dev && first.ino === second.ino
}

async function writeChronicle(path: string, flags: Flags, terminal: Terminal): Promise<void> {
  const { out } = flags
  const ending = extname(out).toLowerCase()
  const write = WRITERS[ending]
  if (!write) throw new InputError(`--out: ${out} must end in .md, .html, .csv or .xlsx. PDF comes from the app`)
  if (flags.semicolons && ending !== '.csv') throw new InputError('--semicolons is only for a .csv file')
  if (await isSameFile(path, out)) throw new InputError(`--out: ${out} is the campaign file itself`)

  const { file, image } = await loadExportedCampaign(path)
  const chronicle = chronicleAskedFor(file, flags, image?.smallCopy && dataUrlOf(image.smallCopy))
  await saveFile(out, await write(chronicle, flags))

  const { stories } = chronicle.excerpt
  const [first, last] = [
    itemAt(stories, 0).date,
    stories.reduce((latest, { lastDate }) => Math.max(latest, lastDate), 0),
  ]
  const entries = stories.map((story) => ({
    kind: story.topic,
    date: formatDate(story.date),
    lastDate: formatDate(story.lastDate),
    title: titleOf(story),
    summary: summaryOf(story),
  }))
  const handout = flags.players !== undefined
  const data = { out, format: ending.slice(1), handout, from: formatDate(first), to: formatDate(last), entries }
  const contents = `${countOf(stories.length, 'entry', 'entries')}, ${formatSpan(first, last)}`
  print(
    terminal,
    flags,
    data,
    () => `Wrote ${handout ? 'the players’ handout' : 'the chronicle'} to ${out}: ${contents}.`,
  )
}

export function addReportCommand(program: Command, terminal: Terminal): void {
  program
    .command('report')
    .description('write the chronicle of a campaign, or its players’ handout')
    .argument('<campaign>', 'an exported campaign or a backup')
    .requiredOption('--out <file>', 'where to write it; the name ends in .md, .html, .csv or .xlsx')
    .option('--players <fleet>', 'make it the handout for this fleet’s side, by name or id')
    .option('--from <date>', 'the first day, such as "3 Thaumont 1000"')
    .option('--to <date>', 'the last day')
    .option('--blow-by-blow', 'add every round of each skirmish, as an appendix')
    .option('--semicolons', 'part a CSV’s cells with semicolons, as Excel expects in much of Europe')
    .option(...JSON_FLAG)
    .action((path: string, flags: Flags) => writeChronicle(path, flags, terminal))
}
