import type { SeenFacts } from '../../secrecy/seen-entry'
import { bySide, SIDES, type BySide } from '../../side'
import { countOf, formatList, formatNumber, midSentence, versus } from '../../wording'
import { forcesIn, marksIn, ofKind, type Told } from '../told'
import { experienceSentences } from './experience'
import { missionsTold } from './missions'
import { charactersIn, characterSentences, fateSentences, lossSentences } from './tolls'
import type { Wording } from './wording'

export const DEPARTURE_WORDS = {
  withdraws: 'withdrew',
  retreats: 'retreated to its home port',
  'falls-back': 'left the field',
  routs: 'was routed',
  surrenders: 'surrendered',
  destroyed: 'was destroyed',
}

/** Without the entry that began the fight, a side is known by its forces. */
export const sideNamesOf = (entries: readonly Told[]): BySide<string> =>
  ofKind(entries, 'battle', 'skirmish')[0]?.fact.sideNames ??
  bySide((side) => {
    const forces = forcesIn([{ forces: marksIn(entries).filter((mark) => mark.side === side) }])
    return formatList(forces.map(({ name }) => name)) || `Side ${side.toUpperCase()}`
  })

function fightTitle(entries: readonly Told[]): string {
  return ofKind(entries, 'battle', 'skirmish')[0]?.fact.name ?? versus(sideNamesOf(entries))
}

export function battleVerdict(entries: readonly Told[]): string {
  const names = sideNamesOf(entries)
  const rounds = ofKind(entries, 'battle-round').map(({ fact }) => fact)
  const last = rounds.at(-1)
  const length = last ? ` after ${countOf(last.round, 'round')}` : ''
  const [end] = ofKind(entries, 'battle-end')
  if (end)
    return end.fact.winner ? `Victory for ${midSentence(names[end.fact.winner])}${length}.` : `No decision${length}.`
  const leader = rounds.map(({ outcome }) => outcome).findLast((outcome) => outcome === 'a' || outcome === 'b')
  return `Still being fought${length}${leader ? `; ${midSentence(names[leader])} had the better of it` : ''}.`
}

/** An aftermath can be applied days later, and so be all that a span has of its battle. */
const isOnlyExperience = (entries: readonly Told[]): boolean =>
  entries.every(({ kind }) => kind === 'battle-experience')

export const battleWording: Wording = {
  title: (entries) => (isOnlyExperience(entries) ? 'The aftermath of a battle' : fightTitle(entries)),
  summary: (entries) => [
    ...ofKind(entries, 'battle-end').flatMap(({ fact: { stormed } }) =>
      stormed
        ? `${stormed.place} ${stormed.surrendered ? 'surrendered' : 'fell'} to ${midSentence(sideNamesOf(entries)[stormed.by])}.`
        : [],
    ),
    ...(isOnlyExperience(entries) ? [] : [battleVerdict(entries)]),
    ...characterSentences(entries),
    ...ofKind(entries, 'battle-round').flatMap(({ fact, forces }) =>
      fact.departures.flatMap(({ id, fate }) => {
        const force = forces.find((mark) => mark.id === id)
        return force ? `${force.name} ${DEPARTURE_WORDS[fate]}.` : []
      }),
    ),
    ...experienceSentences(entries),
  ],
}

export function skirmishVerdict({ outcome, rounds, sideNames }: SeenFacts['skirmish']): string {
  const length = countOf(rounds, 'round')
  if (!outcome) return `Broken off undecided after ${length}.`
  const { goal } = outcome
  if (goal)
    return `Goal ${goal.met ? 'met' : 'lost'} by ${midSentence(sideNames[goal.side])} after ${length}: ${goal.why}.`
  if (outcome.reason === 'goal' && !outcome.winner) return `The sides parted after ${length}.`
  if (outcome.winner) return `Victory for ${midSentence(sideNames[outcome.winner])} in ${length}.`
  return `${outcome.reason === 'bothBeaten' ? 'Both sides were beaten' : 'No decision'} after ${length}.`
}

function skirmishSummary(entries: readonly Told[]): string[] {
  const fact = ofKind(entries, 'skirmish')[0]?.fact
  if (!fact) return [...characterSentences(entries), ...lossSentences(entries), ...experienceSentences(entries)]
  // The fight names all who died in it, with or without a fleet.
  const others = charactersIn(entries).filter(({ name, fate }) => fate !== 'dead' || !fact.dead.includes(name))
  const toldInVerdict = fact.dead.findIndex((name) => name === fact.outcome?.goal?.death)
  const dead = fact.dead.filter((_, index) => index !== toldInVerdict)
  return [
    skirmishVerdict(fact),
    ...missionsTold(entries),
    ...fateSentences([...dead.map((name) => ({ name, fate: 'dead' as const })), ...others]),
    ...SIDES.flatMap((side) => {
      const { all, lost, piecesLost } = fact.flyers[side]
      const toll = formatList([
        ...(lost > 0 ? [`${formatNumber(lost)} of ${countOf(all, 'flyer')}`] : []),
        ...(piecesLost ? [countOf(piecesLost, 'ground piece')] : []),
      ])
      return toll ? `${fact.sideNames[side]} lost ${toll}.` : []
    }),
    ...(fact.lossesDiscarded ? ['Its losses were not taken from the fleets.'] : []),
    ...experienceSentences(entries),
  ]
}

export const skirmishWording: Wording = {
  title: (entries) => (ofKind(entries, 'skirmish').length > 0 ? fightTitle(entries) : 'The losses of a skirmish'),
  summary: skirmishSummary,
}
