// Usage: bench.ts [NAME...]
// Bundles each test/bench/*.bench.ts as the app is bundled, and runs it in a process of its own.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import { build } from 'vite'
import { alias } from './aliases'

const SUFFIX = '.bench.ts'
const wanted = process.argv.slice(2)
const names = readdirSync('test/bench')
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
  .filter((name) => wanted.length === 0 || wanted.includes(name))

await build({
  configFile: false,
  logLevel: 'warn',
  resolve: { alias },
  ssr: { noExternal: true },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    outDir: 'out/bench',
    rolldownOptions: { input: Object.fromEntries(names.map((name) => [name, `test/bench/${name}${SUFFIX}`])) },
  },
})

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown processor'}`)
for (const name of names) {
  console.log(`\n${name}`)
  const { status } = spawnSync(process.execPath, ['--expose-gc', `out/bench/${name}.js`], { stdio: 'inherit' })
  if (status !== 0) process.exitCode = 1
}
