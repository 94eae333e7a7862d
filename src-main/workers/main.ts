import { parentPort } from 'node:worker_threads'
import { attempt } from '@shared/reply'
import { runTask } from './tasks'
import type { TaskName } from './workers'

parentPort?.on('message', ({ name, input }: { name: TaskName; input: unknown }) => {
  void attempt(() => runTask(name, input)).then((reply) => parentPort?.postMessage(reply))
})
