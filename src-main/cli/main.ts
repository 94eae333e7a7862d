#!/usr/bin/env node
import { WorkerPool } from '../workers/pool'
import { runCli } from './program'

process.exitCode = await runCli(process.argv.slice(2), {
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
  workers: new WorkerPool(new URL('worker.js', import.meta.url)),
})
