// The paths that a variant of a matrix is named after, which its card lists as `varied`.

import { unlessFailing } from '../../base/errors'
import { ANY_DEPTH, pathOf } from '../../json/pattern'
import { toPointer, type Path } from '../../json/pointer'
import type { Payload } from '../../payload/payload'
import { compileJsonPath, isJsonPath } from '../find/json-path'

const MARKER = '\0varied'

export function placesOf(base: Payload, path: string): Path[] {
  return (isJsonPath(path) ? compileJsonPath(path)(base) : base.select(path)).map((match) => pathOf(match))
}

/** Where the varied `paths` lead once `transform` has renamed or moved their fields. A marker value shows the way. */
export function followVaried(
  paths: readonly string[],
  before: Payload,
  transform: (payload: Payload) => Payload,
): string[] {
  const after = transform(before)
  return paths.flatMap((path) => {
    const followed = unlessFailing(() => {
      if (placesOf(after, path).length > 0) return []
      const json = JSON.stringify(MARKER)
      const marked = before.edit(
        placesOf(before, path).map((place) => ({ op: 'replace', path: place, json })),
      )
      return transform(marked.payload)
        .select(toPointer([ANY_DEPTH]))
        .filter(({ value }) => value === MARKER)
        .map((match) => toPointer(pathOf(match)))
    })
    return followed?.length ? followed : path
  })
}
