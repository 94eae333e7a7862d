import { runCli } from '@main/cli/program'
import { runHere } from '@main/workers/tasks'

/** Runs the command line in this process, with worker tasks on this thread. */
export async function skymarshal(...words) {
  const printed = { stdout: '', stderr: '' }
  const code = await runCli(words, {
    out: (text) => (printed.stdout += text),
    err: (text) => (printed.stderr += text),
    workers: runHere,
  })
  return { code, ...printed }
}

export async function skymarshalJson(...words) {
  const { code, stdout, stderr } = await skymarshal(...words, '--json')
  if (code !== 0) throw new Error(stderr)
  return JSON.parse(stdout)
}
