import { mark, type Chart, type ChartSize, type LegendItem, type Mark } from '../charts/chart'
import { colourOf } from '../charts/ink'
import { foeOf, SIDES, type Side } from '../side'
import { isShip, isTroops, type BattlePicture, type Figure, type Moment } from './battle-picture'
import { FLAG, FLAMES, group, STAR } from './emblems'
import { horizonOf } from './field'
import { figureMark } from './figure-marks'
import { LETTER_WIDTH, type Panel } from './frame'
import { layOut } from './layout'
import { describeFleet, describePicture, shortened } from './picture-words'
import { plateMarks } from './plate'
import { sceneryMarks } from './scenery'
import { inked, silhouette } from './silhouettes'
import { strongholdMarks } from './stronghold-marks'
import { TROOP_DRAWINGS } from './troop-drawings'

export const PICTURE_SIZE: ChartSize = { width: 900, height: 380 }

function headingMarks({ x, y, width, side, fleet, isCramped }: Panel, moment: Moment): Mark[] {
  const at = { x: side === 'a' ? x + 2 : x + width - 2, 'text-anchor': side === 'a' ? 'start' : 'end' }
  const size = isCramped ? 13 : 21
  const title = isCramped && moment === 'after' ? `${fleet.name}: ${describeFleet(fleet, moment)}` : fleet.name
  const name = mark(
    'text',
    { ...at, y: y + size - 4, 'font-size': size, 'font-weight': 600, fill: colourOf(side) },
    { text: shortened(title, width / (size * 0.47)) },
  )
  if (isCramped) return [name]
  const summary = { ...at, y: y + 34, 'font-size': 14, 'font-style': 'italic', fill: 'var(--ink-soft)' }
  const letters = width / LETTER_WIDTH
  const text = shortened(describeFleet(fleet, moment, letters), letters)
  return [name, mark('text', { ...summary, class: 'late' }, { text })]
}

const shotOf = (side: Side, arcs: readonly Mark[]): Mark =>
  group({ stroke: colourOf(side), fill: colourOf(side), 'stroke-width': 1.5, 'stroke-dasharray': '1 5' }, arcs)

/** The shot that crosses the gap from one side. */
function volley(side: Side, { width, height }: ChartSize): Mark {
  const reach = width * 0.045 * (side === 'a' ? 1 : -1)
  const heights = side === 'a' ? [0.24, 0.36, 0.76] : [0.3, 0.7, 0.83]
  const arcs = heights.flatMap((share) => {
    const y = Math.round(height * share)
    return [
      mark('path', { d: `M${width / 2 - reach},${y}q${reach},-18 ${2 * reach},0`, fill: 'none', class: 'shot' }),
      mark('circle', { cx: width / 2 + reach, cy: y, r: 2.6, stroke: 'none', class: 'harm' }),
    ]
  })
  return shotOf(side, arcs)
}

/** Over the ground, shot goes from the front of each force to the front of the one that it faces. */
function aimedVolley(side: Side, panels: readonly Panel[]): Mark {
  const foes = panels.filter((panel) => panel.side !== side)
  const toward = side === 'a' ? 1 : -1
  const arcs = panels
    .filter((panel) => panel.side === side)
    .flatMap(({ fleetIndex, ranks: [front = []] }) => {
      const targets = (foes.find((foe) => foe.fleetIndex === fleetIndex) ?? foes[0])?.ranks[0] ?? []
      return front.flatMap((from, place) => {
        const to = targets[place % targets.length]
        if (!to) return []
        const [start, end] = [from.x + toward * from.width * 0.45, to.x - toward * to.width * 0.45]
        const top = Math.min(from.y, to.y) - Math.abs(end - start) * (side === 'a' ? 0.3 : 0.18)
        return [
          mark('path', {
            d: `M${start},${from.y}Q${(start + end) / 2},${Math.max(0, top)} ${end},${to.y}`,
            fill: 'none',
            class: 'shot',
          }),
          mark('circle', { cx: end, cy: to.y, r: 2.6, stroke: 'none', class: 'harm' }),
        ]
      })
    })
  return shotOf(side, arcs)
}

const figuresOn = (picture: BattlePicture, side: Side): Figure[] => picture[side].flatMap(({ figures }) => figures)

function legendOf(picture: BattlePicture, moment: Moment): LegendItem[] {
  const figures = SIDES.flatMap((side) => figuresOn(picture, side))
  const harmed = moment === 'after' ? figures : []
  const item = (isShown: boolean, label: string, transform: string, marks: readonly Mark[]): LegendItem[] =>
    isShown ? [{ label, swatch: [group({ transform }, marks)] }] : []
  const flag = mark('path', { d: FLAG, fill: 'var(--accent)', stroke: 'var(--accent)' })
  const star = mark('path', { d: STAR, fill: 'var(--good)' })
  const wreck = silhouette('schooner', 'var(--ink-soft)', 'var(--ink-soft)')
  const [hasFlagship, hasParty] = [figures.some(({ flagship }) => flagship), figures.some(({ party }) => party)]
  const [hasFire, hasWreck, hasFallen] = [
    harmed.some(({ hit, shape }) => hit && isShip(shape)),
    harmed.some(({ fallen, shape }) => fallen && !isTroops(shape)),
    harmed.some(({ fallen, shape }) => fallen && isTroops(shape)),
  ]
  return [
    ...item(hasFlagship, 'Flagship', 'translate(6,12) scale(0.75)', [flag]),
    ...item(hasParty, 'The party', 'translate(16,6.5) scale(0.9)', [star]),
    ...item(hasFire, 'Hit', 'translate(17,9) scale(0.34)', FLAMES),
    ...item(hasWreck, 'Lost', 'translate(14,6) rotate(32) scale(0.18)', wreck),
    ...item(
      hasFallen,
      'Fallen',
      'translate(22,9) rotate(-78) scale(0.5)',
      inked(TROOP_DRAWINGS.foot, 'var(--ink-soft)', 'var(--surface)'),
    ),
  ]
}

const PEN = { 'font-family': 'var(--serif)', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }

const panelMarks = (panel: Panel, moment: Moment): Mark[] => [
  ...panel.ranks.flat().map((placed) => figureMark(placed, panel, moment)),
  ...headingMarks(panel, moment),
]

/** The first side alone, across a whole plate: it is laid out as its half of a battle twice as wide. */
export function portraitMarks(picture: BattlePicture, size: ChartSize): Mark[] {
  const panels = layOut(picture, { ...size, width: 2 * size.width })
  const land = picture.ground ? sceneryMarks(picture.ground, size, horizonOf(picture, size)) : []
  return [
    ...plateMarks(size, land),
    group(
      PEN,
      panels.flatMap((panel) => panelMarks(panel, 'before')),
    ),
  ]
}

/** The one drawing of a battle, for screens, reports and images alike. */
export function battlePictureChart(picture: BattlePicture, moment: Moment, size: ChartSize = PICTURE_SIZE): Chart {
  const panels = layOut(picture, size)
  const firing = SIDES.filter(
    (side) => moment === 'after' && figuresOn(picture, foeOf(side)).some(({ hit, fallen }) => hit ?? fallen),
  )
  return {
    ...size,
    title:
      moment === 'before' ? 'The lines of battle' : picture.ground ? 'As the dust settled' : 'As the smoke cleared',
    description: describePicture(picture, moment),
    marks: [
      ...plateMarks(size, picture.ground && sceneryMarks(picture.ground, size, horizonOf(picture, size))),
      group(PEN, [
        ...strongholdMarks(picture, size),
        ...firing.map((side) => (picture.ground ? aimedVolley(side, panels) : volley(side, size))),
        ...panels.flatMap((panel) => panelMarks(panel, moment)),
      ]),
    ],
    legend: legendOf(picture, moment),
  }
}
