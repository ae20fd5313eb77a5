// Our formats allow unknown keys, so a team may have used one for its own ends before it got a meaning here.
// Where such a key's value does not fit that meaning, the file is read without it, and the value stays as it is.

import { StudioError } from '../base/errors'
import type { Path } from '../json/pointer'
import { valueAt, type JsonValue } from '../json/value'

const under = (parent: string, keys: string): string[] => keys.split(' ').map((key) => `${parent}/${key}`)
const CONTAINER_KEYS = 'name where parent owner empty'
const WIDGETS = 'views/tabs/*/widgets'

/** The keys that version 0.1.0 did not know. A step is a key, `*`, or the `type` of the entry there. */
export const LATER_KEYS = {
  card: ['translations', 'fields', 'basedOn', 'varied', 'baseDeleted', 'lockDigest'],
  catalog: ['redirects'],
  userSettings: ['converters', 'launchCommands'],
  project: [
    ...['art', 'builds', 'locales', 'cardFields', 'strip/*/question'],
    ...under('save', 'converter keep'),
    ...under('collections/*', 'members counter ordered kind size'),
    ...under('rules/grid', `${CONTAINER_KEYS} x y example origin rotation turned upright section`),
    ...under('rules/grid', 'sizeAt sizeField'),
    ...under('rules/slot', `${CONTAINER_KEYS} keyed slots listedOnly fits`),
    ...under(WIDGETS, 'grid/container slots/container graph/reachedValues graph/doneValues'),
    ...under(`${WIDGETS}/states`, 'collection field states/*/value'),
    ...under('sources', 'folder/layout folder/entry unreal/functions/describe'),
  ],
} satisfies Record<string, string[]>

export interface IgnoredValue {
  path: Path
  value: JsonValue
  /** The place in it that does not fit, and what is wrong there, as `mistakeAt` takes them. */
  at: Path
  problem: string
}

/** What was read from a file lists its ignored values under this key, so that they pass through caches and to the editor. */
export const IGNORED = '$ignored'

export function ignoredIn(read: object): IgnoredValue[] {
  return (read as { [IGNORED]?: IgnoredValue[] })[IGNORED] ?? []
}

/** The later key that `path` is at or inside. */
export function laterKeyAt(keys: readonly string[], file: JsonValue, path: Path): Path | undefined {
  const fits = (step: string, at: number): boolean =>
    at < path.length && ['*', path[at], valueAt(file, [...path.slice(0, at + 1), 'type'])].includes(step)
  const steps = keys.map((key) => key.split('/')).find((each) => each.every(fits))
  return steps && path.slice(0, steps.length)
}

/** With its ignored values back in place. Only for a format whose later keys are all at the top. */
export function asStored(read: object): Record<string, unknown> {
  const known = Object.entries(read).filter(([key]) => key !== IGNORED)
  const ignored = ignoredIn(read).map(({ path, value }) => [String(path[0]), value] as const)
  return Object.fromEntries([...known, ...ignored])
}

/** A value that an edit has made unfit, which is a mistake and not a team's own. */
export function newlyIgnored(before: object, after: object): IgnoredValue | undefined {
  // An entry of a list may have moved.
  const placeOf = ({ path }: IgnoredValue): string =>
    path.filter((step) => typeof step === 'string').join('/')
  const known = ignoredIn(before).map(placeOf)
  return ignoredIn(after).find((ignored) => !known.includes(placeOf(ignored)))
}

export function describeIgnored({ path, at, problem }: IgnoredValue): string {
  const place = at.length > path.length ? at.join('/') : 'it'
  return `"${path.join('/')}" is kept but ignored, because ${place} ${problem}. Correct it, or rename the key if it is your own.`
}

/** For what needs a key or would replace its value. `owner` is such as "The card's". */
export function assertNotIgnored(owner: string, read: object, key: Path): void {
  const ignored = ignoredIn(read).find(({ path }) => path.join('/') === key.join('/'))
  if (ignored) throw new StudioError('refused', `${owner} ${describeIgnored(ignored)}`)
}

/** Those of `changes` that leave the ignored values alone. Removing one is passed over, and replacing one refused. */
export function sparingIgnored<Changes extends object>(
  owner: string,
  read: object,
  changes: Changes,
): Partial<Changes> {
  const entries = Object.entries(changes).filter(([key, value]) => {
    if ((value ?? null) !== null) assertNotIgnored(owner, read, [key])
    return !ignoredIn(read).some(({ path }) => path[0] === key)
  })
  return Object.fromEntries(entries) as Partial<Changes>
}
