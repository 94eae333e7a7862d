import { ofKind } from '@shared/chronicle/told'
import { DEPARTURE_WORDS } from '@shared/chronicle/words/fights'
import { characterSentences, lossSentences } from '@shared/chronicle/words/tolls'
import { withSorties } from '@shared/dispatch/sortie-picture'
import { sortiesIn } from '@shared/dispatch/sorties'
import type { SeenMissionFact } from '@shared/mission/seen'
import { missionsOfBattle } from '@shared/mission/of-battle'
import { deedSentence } from '@shared/mission/words'
import { loggedPictures } from '@shared/picture/logged-picture'
import { figuresOf, type BattlePicture, type PicturedFleet } from '@shared/picture/battle-picture'
import { whereFought } from '@shared/picture/ground-words'
import { roughLossesOf } from '@shared/picture/picture-words'
import type { FactionView, SeenBattle } from '@shared/secrecy/faction-view'
import type { SeenEntry, SeenEntryOf } from '@shared/secrecy/seen-entry'
import type { BattleScene, Caption } from '@shared/secrecy/show'
import { sumOf } from '@shared/lists'
import { bySide, SIDES, type BySide } from '@shared/side'
import { formatNumber, formatPercent, formatSigned, midSentence, versus } from '@shared/wording'
import { headlineOfFall } from '@shared/stronghold/words'

type FoughtRound = SeenEntryOf<'battle-round'>
type Words = Pick<Caption, 'headline' | 'news'>

interface Fought {
  readonly round: FoughtRound
  readonly story: readonly SeenEntry[]
  /** Those that counted for the round. */
  readonly missions: readonly SeenMissionFact[]
}

/** More heroes than this are "the party", which leaves room for what they did. */
const MOST_HEROES_NAMED = 2

const NO_VICTOR = { standoff: 'A standoff', 'no-combat': 'Neither side presses the attack' }

const nameOf = (name: string | undefined, names: BySide<string>): string => name ?? versus(names)

function wrecksSentence(fleet: PicturedFleet): string[] {
  const figures = figuresOf(fleet)
  if (fleet.stands) {
    const losses = fleet.fate !== 'destroyed' && roughLossesOf(figures)
    return losses ? [`${fleet.name} took ${losses}.`] : []
  }
  const [fallen, all] = [sumOf(figures, (one) => one.fallen ?? 0), sumOf(figures, ({ count }) => count)]
  const flagship = figures.some((one) => one.flagship && one.fallen) ? ', including its flagship' : ''
  return fallen > 0 ? [`${fleet.name} lost ${formatNumber(fallen)} of ${formatNumber(all)}${flagship}.`] : []
}

const foesWrecks = ({ detail }: FoughtRound): string[] =>
  SIDES.filter((side) => detail?.before[side].length === 0)
    .flatMap((side) => detail?.picture?.[side] ?? [])
    .flatMap(wrecksSentence)

function missionsWorth(missions: readonly SeenMissionFact[]): string[] {
  const worth = sumOf(missions, ({ side, modifiers }) =>
    sumOf(modifiers, (one) => (one.side === side ? one.amount : -one.amount)),
  )
  const deeds = missions.length > 1 ? 'missions' : 'mission'
  return worth === 0 ? [] : [`The party’s ${deeds} counted ${formatSigned(worth)}.`]
}

function roundWords({ round, missions }: Fought, names: BySide<string>): Words {
  const { outcome, departures } = round.fact
  return {
    headline:
      outcome === 'a' || outcome === 'b' ? `The round goes to ${midSentence(names[outcome])}` : NO_VICTOR[outcome],
    news: [
      ...characterSentences([round]),
      ...missionsWorth(missions),
      ...foesWrecks(round),
      ...departures.flatMap(({ id, fate }) => {
        const force = round.forces.find((mark) => mark.id === id)
        return force ? `${force.name} ${DEPARTURE_WORDS[fate]}.` : []
      }),
      ...lossSentences([round]),
    ],
  }
}

/** Only those who fought have a round's detail. */
function latestRound(log: readonly SeenEntry[]): Fought | undefined {
  const round = ofKind(log, 'battle-round').at(-1)
  if (!round?.detail) return undefined
  const story = log.filter(({ id, storyId = id }) => storyId === round.storyId)
  const missions = missionsOfBattle(log, round.storyId ?? round.id)
    .map(({ fact }) => fact)
    .filter((fact) => fact.round === round.fact.round)
  return { round: round as FoughtRound, story, missions }
}

function afterRound(fought: Fought, name: string | undefined, names: BySide<string>): BattleScene {
  const { round, story } = fought
  return {
    scene: 'battle',
    name: nameOf(name, names),
    tactics: round.detail?.tactics ?? {},
    round: round.fact.round,
    picture: loggedPictures(story).at(-1),
    moment: 'after',
    offers: [],
    ...roundWords(fought, names),
  }
}

/** What the party is doing, or has done, to turn the coming round. */
function missionWords({ missions: { flying, results } }: FactionView): Words | undefined {
  if (flying) return { headline: flying.pitch ?? flying.call, news: ['The mission is under way.'] }
  const latest = results.at(-1)
  if (!latest) return undefined
  const { odds, succeeded, heroes } = latest
  const verdict = succeeded ? 'Mission accomplished' : 'The mission fails'
  const [from, to] = [formatPercent(odds?.before ?? 0), formatPercent(odds?.after ?? 0)]
  return {
    headline: from === to ? verdict : `${verdict}: your side goes from ${from} to ${to}`,
    news: [deedSentence({ ...latest, heroes: heroes.length > MOST_HEROES_NAMED ? [] : heroes })],
  }
}

const closingWords = (picture: BattlePicture | undefined): string =>
  picture?.ground ? `The lines form ${whereFought(picture.ground)}` : 'The fleets close'

/** A rolled round shows nothing of its result, since the DM may still show mercy, move a loss or take the roll back. */
function underWay(view: FactionView, { name, sides, roundsFought, isRolled, picture }: SeenBattle): BattleScene {
  const names = bySide((side) => sides[side].name)
  const { offers } = view.missions
  const mission = missionWords(view)
  const fought = roundsFought > 0 ? latestRound(view.log) : undefined
  if (fought && !isRolled && !mission) return { ...afterRound(fought, name, names), offers }
  return {
    scene: 'battle',
    name: nameOf(name, names),
    tactics: bySide((side) => sides[side].tactic),
    round: roundsFought + 1,
    picture,
    moment: 'before',
    offers,
    ...(isRolled
      ? { headline: 'Battle is joined', news: [] }
      : (mission ?? { headline: closingWords(picture), news: [] })),
  }
}

/** It is shown until the date moves on. */
function ended({ log, date }: FactionView): BattleScene | undefined {
  const fought = latestRound(log)
  if (!fought) return undefined
  const [start] = ofKind(fought.story, 'battle')
  const [end] = ofKind(fought.story, 'battle-end')
  if (!start || end?.date !== date) return undefined
  const { name, sideNames } = start.fact
  const { winner, stormed } = end.fact
  const scene = afterRound(fought, name, sideNames)
  const verdict = winner ? `Victory for ${midSentence(sideNames[winner])}` : 'The battle ends undecided'
  // Missions may have been flown for a round that was never fought.
  const since = log.slice(
    log.indexOf(fought.round),
    log.findLastIndex(({ kind }) => kind === 'battle-end'),
  )
  const sorties = sortiesIn(since).filter(({ fact }) => fact)
  return {
    ...scene,
    picture: scene.picture && withSorties(scene.picture, sorties),
    headline: stormed ? headlineOfFall(stormed.place, sideNames[stormed.by]) : verdict,
  }
}

export const battleScene = (view: FactionView): BattleScene | undefined =>
  view.battle ? underWay(view, view.battle) : ended(view)
