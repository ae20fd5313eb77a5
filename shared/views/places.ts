import { ANY, ANY_DEPTH, pathOf } from '../json/pattern'
import { toPointer, type Path } from '../json/pointer'
import { childAt, resolveStep, type JsonValue } from '../json/value'
import type { Payload } from '../payload/payload'

/** The places that a pattern names. What follows its last wildcard need not exist yet. */
export function placesOf(payload: Payload, pattern: string): Path[] {
  const { steps } = payload.game.pattern(pattern)
  const fixedFrom = Math.max(steps.lastIndexOf(ANY), steps.lastIndexOf(ANY_DEPTH)) + 1
  const found = steps[fixedFrom - 1] === ANY_DEPTH ? steps.length : fixedFrom
  return payload.select(toPointer(steps.slice(0, found))).map((match) => {
    const path = [...pathOf(match), ...steps.slice(found)]
    const existing = payload.at(path)
    return existing ? pathOf(existing) : path
  })
}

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
