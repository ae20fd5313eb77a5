import { removeAll, type Operation, type Patch } from '../json/patch'
import type { Problem } from './finding'

export interface FixBatch {
  fixed: { problem: Problem; title: string }[]
  patch: Patch
}

/** The first quick fix among the problems of one check, with all the others of its code that can be applied along with it. */
export function nextFixes(problems: readonly Problem[]): FixBatch {
  const fixed: FixBatch['fixed'] = []
  const operations: Operation[] = []
  for (const problem of problems) {
    if (fixed[0] && fixed[0].problem.code !== problem.code) continue
    const fix = problem.fix?.({ isTaken: true })
    if (!fix) continue
    const found = { problem, title: fix.title }
    // A new key or a new root changes where the paths of other fixes lead.
    if (fix.patch.some(({ op, path }) => op === 'rename' || path.length === 0)) {
      if (fixed.length === 0) return { fixed: [found], patch: fix.patch }
      continue
    }
    fixed.push(found)
    operations.push(...fix.patch)
  }
  const edits = operations.filter(({ op }) => op !== 'remove').sort((a, b) => b.path.length - a.path.length)
  const removed = operations.filter(({ op }) => op === 'remove').map(({ path }) => path)
  return { fixed, patch: [...edits, ...removeAll(removed)] }
}
