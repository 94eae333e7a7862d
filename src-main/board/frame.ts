import type { Chapter, Frame, Piece, Pose, Silhouette, Strike } from '@shared/board/frame'
import type { Standing } from '@shared/board/standing'
import type { Device, Wings } from '@shared/fleet/skirmish-stats'
import { itemAt } from '@shared/lists'
import type { SkirmishEvent, Step } from '@shared/skirmish/events'
import type { Profile } from '@shared/skirmish/profile'
import { bodyOf, isFit, isTargetable, takesOrders, type Flyer } from '@shared/skirmish/state'
import { describeOutcome } from '../skirmish/narration'
import { tallyOf } from '../skirmish/results'
import { latestState, type Playback } from './playback'

const ENOUGH_LOG_LINES = 300

const BY_WINGS: Record<Wings, Silhouette> = {
  feathered: 'bird',
  membranous: 'dragon',
  insect: 'insect',
  none: 'spirit',
}
const BY_DEVICE: Record<Device, Silhouette> = {
  levitation: 'person',
  fly: 'person',
  wings: 'person',
  broom: 'broom',
  carpet: 'carpet',
}

function silhouetteOf({ kind, device, wings }: Profile): Silhouette {
  if (kind === 'ship') return 'ship'
  return device ? BY_DEVICE[device] : BY_WINGS[wings]
}

function poseOf(flyer: Flyer): Pose {
  const { x, y, z, heading, condition } = flyer
  return { x, y, z, heading, condition, hp: Math.max(0, bodyOf(flyer).hp) }
}

function pieceOf(flyer: Flyer, before: Flyer): Piece {
  const { id, name, side, squadron, member, profile, fighters, withdrawing, fatigued, grapple } = flyer
  return {
    id,
    name,
    side,
    squadron,
    member,
    withdrawing,
    fatigued,
    ...poseOf(flyer),
    silhouette: silhouetteOf(profile),
    size: profile.size,
    speed: profile.speed,
    fullHp: bodyOf(flyer).fullHp,
    riders: fighters.filter((fighter) => fighter.figures.kind === 'character' && isFit(fighter)).length,
    takesOrders: takesOrders(flyer),
    targetable: isTargetable(flyer),
    grappling: grapple?.with ?? null,
    was: poseOf(before),
  }
}

function strikesIn(event: SkirmishEvent): Strike[] {
  if (event.kind !== 'attack' && event.kind !== 'blast') return []
  const line = { from: event.flyer, to: event.target, segment: event.segment }
  if (event.kind === 'blast') return [{ ...line, kind: 'blast', hit: true }]
  return [{ ...line, kind: event.style === 'shot' ? 'shot' : 'blow', hit: event.hits > 0 }]
}

function earlierChapter({ moment, position, record }: Standing): Chapter {
  const lines = record.account.flat().slice(-ENOUGH_LOG_LINES)
  return {
    moment,
    title: `Up to round ${position.round}, in another version of Skymarshal`,
    lines: lines.map((text) => ({ text, kind: 'change', side: null })),
  }
}

function latestChapters({ from, start, steps }: Playback): Chapter[] {
  const chapters: Chapter[] = []
  for (let moment = steps.length, lines = 0; moment > 0 && lines < ENOUGH_LOG_LINES; moment--) {
    const { state, events } = itemAt(steps, moment - 1)
    const wasRound = state.round > (steps[moment - 2]?.state ?? start).round
    lines += events.length
    chapters.push({
      moment: moment + (from?.moment ?? 0),
      title: wasRound ? `Round ${state.round}` : 'The DM’s word',
      lines: events.map((event) => ({
        text: event.text,
        kind: event.kind,
        side: event.kind === 'end' ? null : itemAt(state.flyers, event.flyer).side,
      })),
    })
  }
  return from && chapters.length === steps.length ? [...chapters, earlierChapter(from)] : chapters
}

export function frameOf(playback: Playback): Frame {
  const { from, start, steps } = playback
  const state = latestState(playback)
  const before = steps.at(-2)?.state ?? start
  const { events = [], rolls = [], paths = [] }: Partial<Step> = steps.at(-1) ?? {}
  return {
    moment: steps.length + (from?.moment ?? 0),
    rules: state.rules,
    round: state.round,
    outcome: state.outcome && { winner: state.outcome.winner, words: describeOutcome(state) },
    pieces: state.flyers.map((flyer) => pieceOf(flyer, itemAt(before.flyers, flyer.id))),
    tallies: tallyOf(state),
    paths,
    strikes: events.flatMap(strikesIn),
    rolls,
    log: latestChapters(playback),
  }
}
