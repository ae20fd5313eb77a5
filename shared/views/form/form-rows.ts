import { countOf } from '../../base/wording'
import type { JsonNode } from '../../json/node'
import { describeValue } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { fieldAt, stepsOf, type Field } from '../field'
import type { PathTree } from '../path-tree'

/** One line of the form. It is cheap, since a list may have thousands; `parent.child(step)` gives the rest. */
export interface FormRow {
  parent: Field
  step: string | number
  depth: number
  isOpen: boolean
}

/**
 * The form's lines from top to bottom. `open` holds true or false where somebody opened or closed a group.
 * With `hits`, only they and their ancestors are listed, and the ancestors are open by default.
 */
export function formRows(payload: Payload, open: PathTree<boolean>, hits?: PathTree<true>): FormRow[] {
  const rows: FormRow[] = []
  const visit = (parent: Field, opened?: PathTree<boolean>, filter?: PathTree<true>): void => {
    const depth = parent.path.length
    for (const step of stepsOf(parent)) {
      const below = filter?.child(step)
      if (filter && !filter.value && !below) continue
      const state = opened?.child(step)
      const startsOpen = filter
        ? below !== undefined && !below.isLeaf
        : depth === 0 && step === payload.game.body
      const child = (state?.value ?? startsOpen) ? parent.child(step) : undefined
      const isOpen = child?.container !== undefined
      rows.push({ parent, step, depth, isOpen })
      if (isOpen) visit(child, state, below)
    }
  }
  visit(fieldAt(payload, []), open, hits)
  return rows
}

/** What a closed group holds, in a few words. */
export function summaryOf(container: JsonNode): string {
  const { length } = container.members
  if (length === 0) return 'Empty'
  return container.kind === 'array' ? countOf(length, 'entry', 'entries') : countOf(length, 'field')
}

const MAX_PREVIEWED_FIELDS = 8

/** The first plain values of a closed group, as in "Stack size 3 · Item level 20". */
export function previewOf(payload: Payload, group: Field): string {
  const members = group.container?.members.slice(0, MAX_PREVIEWED_FIELDS) ?? []
  return members
    .flatMap(({ key, node }, index) => {
      const field = group.child(key ?? index)
      const match = payload.at(field.path)
      if (!match || node.isContainer || node.embedded || field.isGeneratedKey || field.instanceOf) return []
      return `${key === undefined ? '' : `${field.title} `}${describeValue(payload, match)}`
    })
    .join(' · ')
}
