import type { Silhouette } from '@shared/board/frame'

/** The right half of each outline from above, nose to tail, as x,y in a box of about ±11. */
const HALVES: Record<Silhouette, string> = {
  ship: '12,0 8,2 4,3.2 2.4,8.8 0.4,8.8 0.8,3.5 -2.6,3.5 -4.4,7.6 -6.2,7.6 -5.6,3.2 -9,2.6 -9.6,0',
  bird: '9.5,0 7.5,1.3 4.5,1.3 5,4 3.5,8 0,11.5 -0.3,9 -1.8,9.3 -1.3,7 -2.8,6.8 -1.8,4.5 -2.8,3.8 -2.2,1.6 -5,1.2 -8.8,3.4 -9.8,0',
  dragon:
    '11,0 9.5,1.1 7.2,1.8 7.4,0.8 3.5,1 3,3 6,6 -1,11 -0.3,7.5 -3.4,7.2 -1.6,4.6 -3.8,3.4 -2.5,1.5 -8,0.5 -8,1.9 -11.5,0',
  insect: '8.5,0 7.5,1.6 4.4,1.4 6,7 4,10 2,8 1.4,2.5 -1,8 -3.5,8 -3,4.5 -1,1.5 -4,2.3 -8,1.4 -10.5,0',
  spirit: '9,0 8.2,3 5.6,5.4 2,7.4 -3.5,8.5 0,5 -7.5,4.8 -2.5,2.2 -10.5,0',
  person: '9.5,0 8.8,1.6 6.8,1.8 5.6,0.9 4.6,2.6 6,8 4.2,8.4 2,2.8 -2,2.3 -9.3,3.4 -9.5,1.4 -3,0',
  carpet: '7,0 7,3.6 9.4,5.8 6,5.2 2,4.6 -2,5.6 -6,5 -9.4,5.8 -7,3.6 -7,0',
  broom: '11,0 11,0.8 4,0.8 3.4,3.8 0.8,3.8 0,0.8 -4,0.8 -10,4 -9,0',
}

export function outlineOf(silhouette: Silhouette): string {
  const half = HALVES[silhouette].split(' ')
  return [...half, ...half.toReversed().map((point) => point.replace(',', ',-'))].join(' ')
}
