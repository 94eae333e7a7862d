export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

/** Median milliseconds of `work`, after some unmeasured runs for the compiler to settle. */
export async function medianMs(work, { runs = 15, warmUps = 3 } = {}) {
  const times = []
  for (let run = -warmUps; run < runs; run++) {
    const start = performance.now()
    await work()
    if (run >= 0) times.push(performance.now() - start)
  }
  return median(times)
}

/** Prints a figure beside its target, given as `{ atMost }` or `{ atLeast }`. A miss is shown, not thrown. */
export function report(label, value, unit, { atMost, atLeast } = {}) {
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity)
  const target = atMost === undefined ? atLeast !== undefined && `at least ${atLeast}` : `at most ${atMost}`
  const verdict = target ? `  (${target}: ${met ? 'met' : 'MISSED'})` : ''
  console.log(`  ${label}: ${Number(value.toPrecision(3))} ${unit}${verdict}`)
}
