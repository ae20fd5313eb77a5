// The names that the project file gives to its own parts.

import type { Operation, Patch } from '../../json/patch'
import { pathOf, Pattern, rootMatch, type Match } from '../../json/pattern'
import type { Path } from '../../json/pointer'
import { isContainer, valueAt, type JsonValue } from '../../json/value'

const COLLECTION_NAMES = [
  '/rules/*/collection',
  '/views/tabs/*/widgets/*/collection',
  '/views/tabs/*/widgets/*/sockets',
  '/views/tabs/*/widgets/*/states/*/in/*',
]

/** Each list whose entries must differ in a field, and what one entry is called. */
const DISTINCT: [list: string, field: string, noun: string][] = [
  ['/strip', 'id', 'strip rule'],
  ['/views/tabs', 'title', 'tab'],
  ['/views/tabs/*/widgets/*/states', 'label', 'state'],
  ['/views/tabs/*/widgets/*/layout', 'slot', 'place'],
  ['/rules/*/slots', 'id', 'slot'],
]

export interface RepeatedName {
  path: Path
  message: string
}

/** Renames a collection wherever `file`, which need not be valid just now, names it. */
export function renameCollection(file: JsonValue, from: string, to: string): Patch {
  const uses = COLLECTION_NAMES.flatMap((pattern) => select(file, pattern)).filter(
    ({ value }) => value === from,
  )
  const keys = [['collections'], ['views', 'elements']].filter(
    (map) => valueAt(file, [...map, from]) !== undefined && valueAt(file, [...map, to]) === undefined,
  )
  return [
    ...uses.map((use) => replace(pathOf(use), to)),
    ...keys.map((map): Operation => ({ op: 'rename', path: [...map, from], key: to })),
  ]
}

/** Makes the widgets follow the rule at `rule`, whose container was called `from` until now. */
export function followContainerName(file: JsonValue, rule: Path, from: string): Patch {
  const [collection, name] = ['collection', 'name'].map((field) => valueAt(file, [...rule, field]))
  const isOld = (entry: JsonValue, field: string): boolean =>
    valueAt(entry, ['collection']) === collection && valueAt(entry, [field]) === from
  if (typeof name !== 'string' || select(file, '/rules/*').some(({ value }) => isOld(value, 'name')))
    return []
  return select(file, '/views/tabs/*/widgets/*')
    .filter(({ value }) => isOld(value, 'container'))
    .map((widget) => replace([...pathOf(widget), 'container'], name))
}

/** The ids and titles that an earlier entry of the same list has too, in any case. */
export function repeatedNames(file: JsonValue): RepeatedName[] {
  return DISTINCT.flatMap(([lists, field, noun]) =>
    select(file, lists).flatMap((list) => {
      const names = new Pattern(`/*/${field}`, false).select(list).filter(({ value }) => !isContainer(value))
      const folded = names.map(({ value }) => String(value).trim().toLowerCase())
      return names
        .filter((_, at) => folded.indexOf(folded[at] ?? '') < at)
        .map((name) => ({
          path: pathOf(name),
          message: `Another ${noun} already has the ${field} "${String(name.value)}".`,
        }))
    }),
  )
}

/** The first repeat that an edit adds. Those that a project already had must not stand in the way of other changes. */
export function newRepeatedName(before: JsonValue, after: JsonValue): RepeatedName | undefined {
  const known = repeatedNames(before).map(({ message }) => message)
  for (const repeat of repeatedNames(after)) {
    if (!known.includes(repeat.message)) return repeat
    known.splice(known.indexOf(repeat.message), 1)
  }
  return undefined
}

function select(file: JsonValue, pattern: string): Match[] {
  return new Pattern(pattern, false).select(rootMatch(file))
}

function replace(path: Path, name: string): Operation {
  return { op: 'replace', path, json: JSON.stringify(name) }
}
