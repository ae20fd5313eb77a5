import type { Finding } from '../findings/finding'
import { SEVERITIES, type Severity } from '../formats/project/severity'
import { fromPointer, type Path } from '../json/pointer'
import { PathTree } from './path-tree'

export const DIFFERENCE = 'differs-from-base'

/** A place where a variant differs from its base. It is marked like a finding, but is no problem. */
export interface DifferenceMark extends Finding {
  putBack: () => Promise<void>
}

export function isDifference(mark: Finding): mark is DifferenceMark {
  return mark.code === DIFFERENCE
}

/** The findings of a payload by place. A place has its own findings and all those inside it. */
export class Marks {
  private readonly tree: PathTree<{ own: Finding[]; within: Finding[] }>

  constructor(findings: readonly Finding[], ignoreCase: boolean) {
    this.tree = new PathTree(ignoreCase)
    for (const finding of findings) {
      const nodes = this.tree.grow(fromPointer(finding.path))
      for (const node of nodes) (node.value ??= { own: [], within: [] }).within.push(finding)
      nodes.at(-1)?.value?.own.push(finding)
    }
  }

  at(path: Path): readonly Finding[] {
    return this.tree.at(path)?.value?.own ?? NONE
  }

  within(path: Path): readonly Finding[] {
    return this.tree.at(path)?.value?.within ?? NONE
  }
}

const NONE: readonly Finding[] = []

export function worstOf(findings: readonly Finding[]): Severity | undefined {
  return SEVERITIES.find((severity) =>
    findings.some((finding) => finding.severity === severity && !isDifference(finding)),
  )
}
