import { groupBy } from '../../base/group-by'
import type { Match } from '../../json/pattern'
import type { JsonValue } from '../../json/value'
import { mapVersions, VERSIONS, type Versions } from './versions'

type Lists = Versions<JsonValue[]>

/**
 * The fields of an object that are lists of bare values, where what both sides appended can all be kept. Those are
 * lists of distinct names, and the numbers that go with one by position, such as a counter for each relic: these keep
 * both sides' additions even where they are equal, or the two lists would fall out of step. Each group of
 * fields comes with its list of names first.
 */
export function appendedByBoth(fields: Versions<ReadonlyMap<string, Match>>): string[][] {
  const grown = [...fields.base.keys()].flatMap((name) => {
    const lists = mapVersions(fields, (named) => named.get(name)?.value)
    return areLists(lists) && Math.min(lists.ours.length, lists.theirs.length) > lists.base.length
      ? { name, lists }
      : []
  })
  const inStep = groupBy(grown, ({ lists }) => VERSIONS.map((version) => lists[version].length).join())
  return [...inStep.values()].flatMap((group) => {
    const names = group.filter(({ lists }) => areNames(lists))
    const numbers = group.filter(({ lists }) => areNumbers(lists))
    const isWhole = names.length > 0 && names.length + numbers.length === group.length
    return isWhole ? [[...names, ...numbers].map(({ name }) => name)] : []
  })
}

function areLists(values: Versions<JsonValue | undefined>): values is Lists {
  return VERSIONS.every((version) => Array.isArray(values[version]))
}

function areNames({ base, ours, theirs }: Lists): boolean {
  const all = [...ours, ...theirs.slice(base.length)]
  return (
    all.every((value) => typeof value === 'string') &&
    base.every((value, index) => ours[index] === value && theirs[index] === value) &&
    new Set(all).size === all.length
  )
}

function areNumbers(lists: Lists): boolean {
  return VERSIONS.every((version) => lists[version].every((value) => typeof value === 'number'))
}
