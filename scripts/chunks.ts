import type { Rolldown } from 'vite'

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>

/** It re-exports thirty packages, of which launch needs two or three. The bundler knows which. */
const D3 = /node_modules[\\/]d3[\\/]/

function reachedFrom(graph: Graph, roots: readonly string[], { lazily = false } = {}): Set<string> {
  const reached = new Set(roots)
  for (const id of reached) {
    const { importedIds = [], dynamicallyImportedIds = [] } = graph.getModuleInfo(id) ?? {}
    for (const next of [...importedIds, ...(lazily ? dynamicallyImportedIds : [])])
      if (!D3.test(next)) reached.add(next)
  }
  return reached
}

/**
 * Left alone, the bundler makes a file of each set of modules that some screens share, and launch fetches fifty through
 * the main process. This names one chunk for all that `first` imports, and another for as much of that as the `others`
 * pages need too, since they must not run the rest.
 */
export function launchChunks(
  first: readonly string[],
  others: readonly string[],
): (id: string, graph: Graph) => string | null {
  let sets: { atLaunch: Set<string>; elsewhere: Set<string> } | undefined
  return (id, graph) => {
    sets ??= { atLaunch: reachedFrom(graph, first), elsewhere: reachedFrom(graph, others, { lazily: true }) }
    if (!sets.atLaunch.has(id)) return null
    return sets.elsewhere.has(id) ? 'common' : 'launch'
  }
}
