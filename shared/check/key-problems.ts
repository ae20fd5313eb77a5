import { groupBy } from '../base/group-by'
import { countOf, truncate } from '../base/wording'
import type { Problem } from '../findings/finding'
import type { JsonNode } from '../json/node'
import { toPointer, type Path } from '../json/pointer'
import { describePlace } from '../payload/naming'
import type { Payload } from '../payload/payload'

/** Past this many records at one depth, a field that they all gained is one change to the game. */
const MOST_NAMED_RECORDS = 3

/** One warning for each field that the schema does not name, however many elements repeat it. */
export function unknownFieldProblems(payload: Payload, unknownKeys: readonly Path[]): Problem[] {
  const groups = [...groupBy(unknownKeys, (path) => `${path.length}/${path.at(-1)}`).values()].flatMap(
    (alike) => {
      const byRecord = groupBy(alike, (path) =>
        toPointer(path.map((step) => (typeof step === 'number' ? '*' : step))),
      )
      return byRecord.size > MOST_NAMED_RECORDS ? [alike] : [...byRecord.values()]
    },
  )
  return groups.map(([path = [], ...others]) => ({
    code: 'unknown-field',
    severity: 'warning',
    path,
    message:
      `${describePlace(payload, path.slice(0, -1))} has a field "${truncate(String(path.at(-1)))}" that the save schema does not name` +
      `${others.length > 0 ? `, as ${others.length === 1 ? 'does' : 'do'} ${countOf(others.length, 'other')}` : ''}. It is kept as it is.`,
  }))
}

/** Keys that the game takes for the same one, so that it loses a value. */
export function duplicateKeyProblems(payload: Payload): Problem[] {
  const problems: Problem[] = []
  const visit = (node: JsonNode, path: Path): void => {
    const container =
      node.kind === 'string' && payload.game.holdsEmbeddedJson(path) ? (node.embedded ?? node) : node
    const seen = new Set<string>()
    container.members.forEach(({ key, node: child }, index) => {
      if (key !== undefined && seen.has(payload.fold(key))) {
        const message = `${describePlace(payload, path)} has the field "${truncate(key)}" twice, and the game reads only one of them.`
        problems.push({ code: 'duplicate-key', severity: 'error', path: [...path, key], message })
      }
      if (key !== undefined) seen.add(payload.fold(key))
      if (child.isContainer || child.kind === 'string') visit(child, [...path, key ?? index])
    })
  }
  visit(payload.document.root, [])
  return problems
}
