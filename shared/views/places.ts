import type { Path } from '../json/pointer'
import { childAt, resolveStep, type JsonValue } from '../json/value'
import type { Payload } from '../payload/payload'

/** Where the value at `path` is after an edit, so that a selection survives the deletion of a neighbour. */
export function followEdit(before: Payload, after: Payload, path: Path): Path | undefined {
  const followed: (string | number)[] = []
  let old: JsonValue | undefined = before.view
  let now: JsonValue = after.view
  for (const wanted of path) {
    const oldStep = resolveStep(old, wanted, before.game.ignoreCase)
    if (oldStep === undefined) return undefined
    const child = childAt(old, oldStep)
    const isResized = Array.isArray(old) && Array.isArray(now) && old.length !== now.length
    const step = isResized ? (now as JsonValue[]).indexOf(child) : resolveStep(now, oldStep, false)
    if (step === undefined || step === -1) return undefined
    followed.push(step)
    old = child
    now = childAt(now, step)
  }
  return followed
}
