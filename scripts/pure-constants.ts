import { parseSync, type Plugin } from 'vite'

const WRAPPED = [
  'CallExpression',
  'NewExpression',
  'ObjectExpression',
  'ArrayExpression',
  'TSAsExpression',
  'TSSatisfiesExpression',
]

/** Marks the value of each top-level constant as free of side effects. Lines stay where they are. */
export function withPureConstants(source: string): string {
  const values = parseSync('module.ts', source)
    .program.body.map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
    .flatMap((node) => (node?.type === 'VariableDeclaration' && node.kind === 'const' ? node.declarations : []))
    .flatMap(({ init }) => (init && WRAPPED.includes(init.type) ? [init] : []))
  return values.reduceRight(
    (code, { start, end }) =>
      `${code.slice(0, start)}/* @__PURE__ */ (() => (${code.slice(start, end)}))()${code.slice(end)}`,
    source,
  )
}

/**
 * Lets the bundler drop the constants of `src-shared` that a bundle never reads. It cannot tell that building a schema
 * has no side effects, so the page would build hundreds at launch that only the main process uses.
 */
export const pureConstants = (): Plugin => ({
  name: 'pure-constants',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src-shared\/.*\.ts$/ },
    handler: (source) => ({ code: withPureConstants(source), map: null }),
  },
})
