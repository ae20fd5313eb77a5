import type { Problem } from '../findings/finding'
import { nonFiniteValue } from '../json/non-finite'
import type { Path } from '../json/pointer'
import { describePlace } from '../payload/naming'
import type { Payload } from '../payload/payload'

/** An error, so that cook ships a file that is not standard JSON only where somebody has said that it should. */
export function nonFiniteProblems(payload: Payload, paths: readonly Path[]): Problem[] {
  return paths.flatMap((path): Problem[] => {
    const token = payload.document.at(path)?.text ?? ''
    if (nonFiniteValue(token) === undefined) return []
    const message = `${describePlace(payload, path)} is ${token}, which standard JSON cannot hold. It plays and exports as written, and cooks once it is a number or is marked as expected.`
    return [{ code: 'non-finite-number', severity: 'error', path, message }]
  })
}
