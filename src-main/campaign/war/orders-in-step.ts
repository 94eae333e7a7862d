// Orders follow whatever has become of their force, their target and their place. Each step gives news for the DM.
import { isArmy } from '@shared/army/army'
import type { Force } from '@shared/campaign/force'
import { forceById, forcesOf, hasVessels, voyageUnderWay } from '@shared/campaign/forces'
import { MOST_MILES, type VoyagePlan } from '@shared/voyage/plan'
import type { Voyage } from '@shared/voyage/voyage'
import type { Course } from '@shared/war/errand'
import { countOf } from '@shared/wording'
import { clamp, isEqual } from 'es-toolkit'
import { courseBy, destinationOf, endsOnArrival, isPlaced, isSamePoint, isWhole, type Placed } from '../../war/course'
import { homeOf, positionAtRest } from '../../war/ports'
import { isInDock, positionOnMap, reviewed, steered } from '../../war/steering'
import { marchHome } from '../march/homeward'
import { snapshot, type Transaction } from '../transaction'
import { endVoyage } from '../voyage/journal'
import { planFor, setSail } from './orders'

/** `force` is as it stands, and `draft` is for changing it. */
type Step = (tx: Transaction, force: Force, draft: () => Force) => string | undefined

const distanceOf = ({ flown }: Voyage, { milesLeft }: Course): number => clamp(flown + milesLeft, 1, MOST_MILES)

function flyHome(tx: Transaction, force: Placed, draft: Force): string {
  const { campaign } = tx
  const home = homeOf(campaign, force, force.point)
  const course = courseBy({ kind: 'return' }, force.point, [], home)
  if (home && course.ahead.length > 0) {
    setSail(tx, draft, { course, plan: planFor(campaign, force, course) })
    return `${force.name} is flying home to ${home.name}, ${countOf(course.milesLeft, 'mile')} away.`
  }
  endVoyage(tx, draft, 'turned-back')
  draft.position = positionAtRest(campaign, force)
  return home
    ? `${force.name} is at home, at ${home.name}.`
    : `${force.name} has no friendly port to fly to, and stays where it is.`
}

function leaveMap(tx: Transaction, force: Force, course: Course): string {
  const voyage = voyageUnderWay(force)
  if (!voyage || !endsOnArrival(course.errand) || voyage.flown + course.milesLeft > MOST_MILES) {
    endVoyage(tx, force, 'halted')
    return `${force.name} is off the map, so its orders have ended.`
  }
  delete voyage.course
  return `${force.name} is off the map, and ${isArmy(force) ? 'marches' : 'flies'} on with ${countOf(course.milesLeft, 'mile')} to go.`
}

/** A voyage has a course if, and only if, its force is on the map. */
const suitTheMap: Step = (tx, force, draft) => {
  const voyage = voyageUnderWay(force)
  if (!isPlaced(force)) return voyage?.course && leaveMap(tx, draft(), voyage.course)
  if (force.position.at === 'homeward') return (isArmy(force) ? marchHome : flyHome)(tx, force, draft())
  if (!voyage || voyage.course) return undefined
  endVoyage(tx, draft(), 'halted')
  return `${force.name} is on the map, so its ${isArmy(force) ? 'march' : 'voyage'} by typed distance has ended. Give it new orders.`
}

function endIfDone(tx: Transaction, force: Force, course: Course, draft: () => Force): string | undefined {
  const hasArrived = endsOnArrival(course.errand) && course.ahead.length === 0
  if (!hasArrived && !(isInDock(course) && isWhole(force)) && hasVessels(force)) return undefined
  endVoyage(tx, draft(), !hasVessels(force) ? 'lost' : hasArrived ? 'arrived' : 'repaired')
  const gone = `has ${isArmy(force) ? 'nobody' : 'no vessel'} left`
  return `The orders of ${force.name} have ended: it ${!hasVessels(force) ? gone : hasArrived ? 'is there' : 'is whole'}.`
}

const followGoal: Step = (tx, force, draft) => {
  const voyage = voyageUnderWay(force)
  if (!voyage?.course || !isPlaced(force)) return undefined
  const { campaign } = tx
  const { course: kept, news } = reviewed(campaign, force, voyage.course)
  if (!kept) {
    endVoyage(tx, draft(), 'halted')
    return news
  }
  const { behind, ...ahead } = steered(campaign, force, kept)
  // A force that was moved by hand has left its track.
  const last = behind?.at(-1)
  const course: Course = last && isSamePoint(last, force.point) ? { ...ahead, behind } : ahead
  const plan: VoyagePlan = {
    ...voyage.plan,
    // Players read this, and must not learn from it what a quarry that is out of sight has joined or is now called.
    destination:
      course.errand.kind === 'pursue' ? voyage.plan.destination : destinationOf(campaign, course, force.point),
    distance: distanceOf(voyage, course),
  }
  if (!isEqual([course, plan], [voyage.course, voyage.plan])) Object.assign(draft().orders ?? {}, { course, plan })
  return endIfDone(tx, force, course, draft) ?? news
}

const takePosition: Step = ({ campaign }, force, draft) => {
  const was = force.position.at
  if (was === 'captive' || was === 'homeward' || was === 'aboard' || (!force.point && was !== 'open')) return undefined
  const position = isPlaced(force) ? positionOnMap(campaign, force) : positionAtRest(campaign, force)
  if (position.at !== was) draft().position = position
  return undefined
}

export function keepOrdersInStep(tx: Transaction): string[] {
  const { campaign } = tx
  return [suitTheMap, followGoal, takePosition].flatMap((step) =>
    forcesOf({ forces: snapshot(campaign.forces) }).flatMap(
      (force) => step(tx, force, () => forceById(campaign, force.id)) ?? [],
    ),
  )
}
