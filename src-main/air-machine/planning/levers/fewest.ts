/** The least amount from 1 to `most` that is enough, given that more than enough is also enough. */
export function fewest(most: number, isEnough: (amount: number) => boolean): number | undefined {
  if (most < 1 || !isEnough(most)) return undefined
  let [tooFew, enough] = [0, most]
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2)
    if (isEnough(middle)) enough = middle
    else tooFew = middle
  }
  return enough
}
