import { ANY, ANY_DEPTH, pathOf } from '../json/pattern'
import { toPointer, type Path } from '../json/pointer'
import type { Payload } from './payload'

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
